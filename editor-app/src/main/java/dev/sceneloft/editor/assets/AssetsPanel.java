package dev.sceneloft.editor.assets;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.assets.Asset;
import dev.sceneloft.workspace.assets.AssetBrowser;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.assets.EditorAssets;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.Commands;
import dev.sceneloft.workspace.command.MenuPath;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.extension.ExtensionPoint;
import dev.sceneloft.workspace.project.CurrentProject;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.Slider;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextField;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.BorderPane;

/** The project's files. Nodes dropped here become prefabs, and files are dragged out to be used. */
public final class AssetsPanel extends BorderPane implements AutoCloseable {
  private static final String FOLDER = "folder";
  private static final String FOLDED = "folded";
  private static final String SIZE = "size";
  private static final String DIVIDER = "divider";
  private static final double USUAL_SIZE = 72;
  private static final double USUAL_DIVIDER = 0.24;

  /** Narrower than this, the folders go above the grid. */
  private static final double WIDE = 420;

  public final ExtensionPoint<AssetPreview> previews = new ExtensionPoint<>();
  public final ExtensionPoint<AssetKind> kinds = new ExtensionPoint<>();
  public final AssetSelection selection = new AssetSelection();

  private final Context context;
  private final Assets assets;
  private final AssetActions actions;
  private final Thumbnails thumbnails;
  private final AssetBrowser browser;
  private final KindFilter filter;
  private final FolderTree tree;
  private final AssetGrid grid;
  private final AssetCard card;
  private final SplitPane split;
  private final Label place = Ui.grow(Ui.label("", "muted"));
  private final Button up = Ui.iconButton(Icon.UP, "Up one folder", this::goUp);
  private final TextField search = Ui.searchField("assets-search", "Search", this::search);
  private final Slider size = new Slider(AssetGrid.MIN_SIZE, AssetGrid.MAX_SIZE, USUAL_SIZE);

  /** Where the user put it. The pane's own figure creeps as it is laid out at other sizes. */
  private double divider = USUAL_DIVIDER;

  public AssetsPanel(
      Context context,
      ActiveScene active,
      CurrentProject currentProject,
      Assets assets,
      EditorAssets editorAssets,
      AssetActions actions,
      AssetDrags drags,
      Thumbnails thumbnails) {
    this.context = context;
    this.assets = assets;
    this.actions = actions;
    this.thumbnails = thumbnails;
    browser = new AssetBrowser(currentProject.get().registry()::isDataFile);
    filter = new KindFilter(kinds, browser);
    card = new AssetCard(currentProject, active, editorAssets, thumbnails, previews);
    tree = new FolderTree(drags, this::openFolder, this::popUp);
    grid = new AssetGrid(browser, context.icons(), thumbnails, drags, this::open);
    split = new SplitPane(tree, grid);
    setId("assets");
    layOut();
    takeInput();
    addCommands(active);
    browser.changed.listen(this::refresh);
    Ui.follow(() -> browser.update(assets.listing()), assets.changed);
  }

  /** How the panel stands, for {@link #restore}. */
  public Fields state() {
    return Fields.of(FOLDER, Value.of(browser.folder()))
        .with(FOLDED, Value.texts(tree.folded()))
        .with(SIZE, Value.of(Math.rint(size.getValue())))
        .with(DIVIDER, Value.of(Numbers.round(divider, 3)));
  }

  public void restore(Fields state) {
    tree.fold(state.texts(FOLDED));
    browser.open(requireNonNullElse(state.text(FOLDER), ""));
    size.setValue(state.number(SIZE, USUAL_SIZE));
    divider = Math.clamp(state.number(DIVIDER, USUAL_DIVIDER), 0, 0.8);
    split.setDividerPositions(divider);
  }

  @Override
  public void close() {
    card.show(List.of(), 0);
    thumbnails.close();
  }

  private void layOut() {
    MenuButton create =
        Ui.menuButton("new-asset", "New", Icon.ADD, List.of(actions.newItems(browser::folder)));
    up.setId("assets-up");
    place.setPrefWidth(0);
    place.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    search.setMaxWidth(220);
    size.setId("asset-size");
    size.setFocusTraversable(false);
    size.valueProperty().addListener(_ -> grid.setSize(Math.rint(size.getValue())));
    grid.setSize(size.getValue());
    Ui.explained(size, "The size of the thumbnails. At its least they make a list.");
    split.setMinSize(0, 0);
    split.layoutBoundsProperty().addListener((_, _, _) -> split.setDividerPositions(divider));
    split
        .getDividers()
        .getFirst()
        .positionProperty()
        .addListener((_, _, position) -> {
          if (split.isPressed()) {
            divider = position.doubleValue();
          }
        });
    widthProperty()
        .addListener(_ -> {
          boolean isWide = getWidth() >= WIDE;
          split.setOrientation(isWide ? Orientation.HORIZONTAL : Orientation.VERTICAL);
          Ui.show(place, isWide);
        });
    setTop(Ui.row("strip", create, up, place, search, filter.button));
    setCenter(split);
    setBottom(Ui.row("asset-footer", Ui.grow(card), size));
  }

  private void takeInput() {
    grid.setOnContextMenuRequested(event -> popUp(event, browser.selected()));
    grid.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (press(event, browser.selected()) || pressInGrid(event)) {
            event.consume();
          }
        });
    tree.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          String folder = browser.folder();
          if (press(event, folder.isEmpty() ? List.of() : List.of(new Asset(folder, true)))) {
            event.consume();
          }
        });
    grid.addEventFilter(
        ScrollEvent.SCROLL,
        event -> {
          if (event.isShortcutDown()) {
            size.setValue(size.getValue() + event.getDeltaY() / 5);
            event.consume();
          }
        });
    search.setOnAction(_ -> {
      grid.requestFocus();
      browser.step(0, false);
    });
  }

  private void addCommands(ActiveScene active) {
    Commands commands = context.commands();
    commands.addGlobal(
        Command.of("newMaterial", "New Material…", "", () -> actions.promptForMaterial("")));
    commands.add(
        Command.of("assets.duplicate", "Duplicate Assets", "", () -> duplicate(browser.selected()))
            .when(() -> active.isEditable() && !selection.paths().isEmpty())
            .inMenu(MenuPath.of("Edit").inSection(2).inFrontOf("delete")));
    selection.changed.listen(context.controls()::refresh);
  }

  private void refresh() {
    List<Asset> selected = browser.selected();
    String folder = browser.folder();
    tree.show(assets.folders(), folder);
    up.setDisable(folder.isEmpty());
    place.setText(
        search.getText().isBlank()
            ? Ids.join(FolderTree.ROOT_TITLE, folder).replace("/", " › ")
            : "Found in the whole project");
    card.show(selected, browser.shown().size());
    selection.set(Asset.pathsOf(selected));
  }

  private void search() {
    browser.search(search.getText().isBlank() ? null : Ui.matcher(search.getText()));
    grid.scrollToTop();
  }

  private void openFolder(String path) {
    search.clear();
    browser.open(path);
  }

  private void goUp() {
    if (!browser.folder().isEmpty()) {
      search.clear();
      browser.reveal(new Asset(browser.folder(), true));
    }
  }

  private void open(Asset asset) {
    if (asset.isFolder()) {
      openFolder(asset.path());
    } else if (!card.open()) {
      actions.open(asset.path());
    }
  }

  private void duplicate(List<Asset> chosen) {
    actions.duplicate(chosen, browser::selectWhenListed);
  }

  private void popUp(ContextMenuEvent event, List<Asset> chosen) {
    List<MenuItem> items = new ArrayList<>();
    if (chosen.size() == 1 && browser.isFiltered()) {
      items.add(
          Ui.menuItem(
              "Show in Folder",
              () -> {
                search.clear();
                filter.clear();
                browser.reveal(chosen.getFirst());
              }));
    }
    items.addAll(actions.menuFor(chosen, search, () -> duplicate(chosen)));
    boolean inChosen = chosen.size() == 1 && chosen.getFirst().isFolder();
    items.addAll(
        List.of(actions.newItems(() -> inChosen ? chosen.getFirst().path() : browser.folder())));
    Ui.popUp(event, items.toArray(MenuItem[]::new));
  }

  /** Here these keys must not take the nodes that are selected elsewhere. */
  private boolean press(KeyEvent event, List<Asset> chosen) {
    Runnable action =
        switch (context.controls().commandFor(event).orElse("")) {
          case "rename" -> () -> actions.rename(chosen);
          case "delete" -> () -> actions.delete(chosen);
          case "duplicate" -> () -> duplicate(chosen);
          case "cut" -> () -> {};
          default -> null;
        };
    if (action != null && !chosen.isEmpty()) {
      action.run();
    }
    return action != null;
  }

  private boolean pressInGrid(KeyEvent event) {
    String command = context.controls().commandFor(event).orElse("");
    KeyCode key = event.getCode();
    if (command.equals("selectAll") || command.equals("selectNone")) {
      browser.select(command.equals("selectAll") ? browser.shown() : List.of());
    } else if (key == KeyCode.BACK_SPACE || (key == KeyCode.UP && event.isAltDown())) {
      goUp();
    } else if (key == KeyCode.ENTER) {
      if (selection.paths().size() == 1) {
        open(browser.selected().getFirst());
      }
    } else {
      return grid.navigate(event);
    }
    return true;
  }
}
