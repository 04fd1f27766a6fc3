package dev.sceneloft.editor.assets;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Payload;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.assets.EditorAssets;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.extension.ExtensionPoint;
import dev.sceneloft.workspace.files.AssetEdits;
import dev.sceneloft.workspace.prefab.Prefabs;
import dev.sceneloft.workspace.project.CurrentProject;
import java.io.File;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;

/** The project's files. Nodes dropped here become prefabs, and files are dragged out to be used. */
public final class AssetsPanel extends BorderPane implements AutoCloseable {
  public final ExtensionPoint<AssetPreview> previews = new ExtensionPoint<>();
  public final AssetSelection selection = new AssetSelection();

  private final Context context;
  private final ActiveScene active;
  private final CurrentProject currentProject;
  private final Assets assets;
  private final AssetEdits assetEdits;
  private final Prefabs prefabs;
  private final AssetActions actions;
  private final Thumbnails thumbnails;
  private final AssetCard card;
  private final TreeView<Asset> tree = new TreeView<>();
  private final TextField search = Ui.searchField("assets-search", "Search", this::rebuild);
  private final Set<String> folded = new HashSet<>();
  private List<Object> shown = List.of();
  private Set<String> known = Set.of();

  public AssetsPanel(
      Context context,
      ActiveScene active,
      CurrentProject currentProject,
      Assets assets,
      EditorAssets editorAssets,
      AssetEdits assetEdits,
      Prefabs prefabs,
      AssetActions actions,
      Thumbnails thumbnails) {
    this.context = context;
    this.active = active;
    this.assets = assets;
    this.currentProject = currentProject;
    this.assetEdits = assetEdits;
    this.prefabs = prefabs;
    this.actions = actions;
    context
        .commands()
        .addGlobal(
            Command.of("newMaterial", "New Material…", "", () -> actions.promptForMaterial("")));
    this.thumbnails = thumbnails;
    card = new AssetCard(currentProject, active, editorAssets, thumbnails, previews);
    tree.getSelectionModel()
        .selectedItemProperty()
        .addListener(_ -> {
          card.show(selected().isFolder() ? "" : selected().path());
          selection.set(selected().equals(Asset.ROOT) ? List.of() : List.of(selected().path()));
        });
    tree.setId("assets");
    tree.setShowRoot(false);
    tree.setFixedCellSize(22);
    tree.setCellFactory(_ -> new AssetCell());
    tree.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    takeDesktopDrops(tree, () -> Asset.ROOT);
    setTop(
        Ui.row(
            "strip",
            Ui.menuButton(
                "new-asset", "New", Icon.ADD, List.of(actions.newItems(() -> selected().folder()))),
            search));
    setCenter(tree);
    setBottom(card);
    Ui.follow(this::rebuild, assets.changed);
    Ui.follow(
        () -> tree.lookupAll(".tree-cell").forEach(cell -> ((AssetCell) cell).showPicture()),
        thumbnails.changed,
        context.icons().changed);
  }

  @Override
  public void close() {
    card.show("");
    thumbnails.close();
  }

  private void open(Asset asset) {
    if (!card.open()) {
      actions.open(asset.path());
    }
  }

  private Asset selected() {
    TreeItem<Asset> item = tree.getSelectionModel().getSelectedItem();
    return item == null ? Asset.ROOT : item.getValue();
  }

  private void press(KeyEvent event) {
    Asset asset = selected();
    switch (event.getCode() == KeyCode.ENTER
        ? "open file"
        : context.controls().commandFor(event).orElse("")) {
      case "open file" -> onAsset(asset, () -> open(asset));
      case "rename" -> onAsset(asset, () -> actions.rename(asset));
      case "delete" -> onAsset(asset, () -> actions.delete(asset));
      // Here they must not take the nodes that are selected elsewhere.
      case "cut", "duplicate" -> {}
      default -> {
        return;
      }
    }
    event.consume();
  }

  private static void onAsset(Asset asset, Runnable action) {
    if (!asset.equals(Asset.ROOT)) {
      action.run();
    }
  }

  private void rebuild() {
    List<Object> listing = List.of(assets.folders(), assets.files(""), search.getText());
    if (listing.equals(shown)) {
      return;
    }
    Asset chosen = selected();
    Set<String> before = known;
    shown = listing;
    known = Set.copyOf(assets.files(""));
    // A terrain's file is made by a save, and not at the user's word.
    List<String> arrived =
        known.stream()
            .filter(
                path -> !before.contains(path) && !currentProject.get().registry().isDataFile(path))
            .toList();
    Predicate<String> matches = Ui.matcher(search.getText());
    List<String> files = assets.files("").stream().filter(matches).toList();
    Set<String> needed =
        files.stream()
            .flatMap(
                path -> Stream.iterate(Ids.owner(path), folder -> !folder.isEmpty(), Ids::owner))
            .collect(Collectors.toSet());
    Map<String, TreeItem<Asset>> items = new HashMap<>();
    TreeItem<Asset> root = new TreeItem<>(Asset.ROOT);
    Stream.concat(
            assets.folders().stream().filter(matches.or(needed::contains)).map(this::folderItem),
            files.stream().map(path -> new TreeItem<>(new Asset(path, false))))
        .forEach(item -> {
          items.put(item.getValue().path(), item);
          items.getOrDefault(Ids.owner(item.getValue().path()), root).getChildren().add(item);
        });
    tree.setRoot(root);
    tree.getSelectionModel().clearSelection();
    // A file that has just been made or moved is the one that the user is working with.
    boolean isNews = arrived.size() == 1 && !before.isEmpty();
    TreeItem<Asset> item = items.get(isNews ? arrived.getFirst() : chosen.path());
    if (item != null) {
      tree.getSelectionModel().select(item);
      if (isNews) {
        tree.scrollTo(Math.max(0, tree.getRow(item) - 3));
      }
    }
  }

  private TreeItem<Asset> folderItem(String path) {
    TreeItem<Asset> folder = new TreeItem<>(new Asset(path, true));
    folder.setExpanded(!folded.contains(path) || !search.getText().isBlank());
    folder
        .expandedProperty()
        .addListener((_, _, expanded) -> {
          if (expanded) {
            folded.remove(path);
          } else {
            folded.add(path);
          }
        });
    return folder;
  }

  private void takeDesktopDrops(Node node, Supplier<Asset> target) {
    node.setOnDragOver(event -> {
      if (event.getDragboard().hasFiles()) {
        event.acceptTransferModes(TransferMode.COPY);
        Ui.mark(node, "drop-ok", true);
      }
      event.consume();
    });
    node.setOnDragExited(_ -> Ui.mark(node, "drop-ok", false));
    node.setOnDragDropped(event -> {
      assetEdits.copyIn(
          event.getDragboard().getFiles().stream().map(File::toPath).toList(),
          target.get().folder());
      event.setDropCompleted(true);
      event.consume();
    });
  }

  private @Nullable Runnable offer(Payload payload, Asset target) {
    return switch (payload) {
      case Payload.Nodes(Selection nodes) when nodes.size() == 1 && active.isEditable() ->
          () ->
              prefabs.save(
                  nodes.lead(),
                  target.isFolder() && !target.equals(Asset.ROOT) ? target.path() : Prefabs.FOLDER);
      case Payload.Asset(String path)
          when AssetActions.canMove(path, target.folder()) && active.isEditable() ->
          () -> actions.move(path, target.folder());
      default -> null;
    };
  }

  private final class AssetCell extends TreeCell<Asset> {
    AssetCell() {
      setPrefWidth(0);
      setMnemonicParsing(false);
      setOnMouseClicked(event -> {
        if (event.getButton() == MouseButton.PRIMARY
            && event.getClickCount() == 2
            && !asset().isFolder()) {
          open(asset());
        }
      });
      setOnContextMenuRequested(event -> Ui.popUp(event, actions.menuFor(asset(), search)));
      setOnDragDetected(_ ->
          onAsset(
              asset(),
              () ->
                  context
                      .drags()
                      .start(
                          new Payload.Asset(asset().path()),
                          asset().icon(context.icons()),
                          getText())));
      context.drags().target(this, (payload, _) -> offer(payload, asset()));
      takeDesktopDrops(this, this::asset);
    }

    private Asset asset() {
      return requireNonNullElse(getItem(), Asset.ROOT);
    }

    @Override
    protected void updateItem(@Nullable Asset asset, boolean empty) {
      super.updateItem(asset, empty);
      setText(asset == null ? null : Ids.last(asset.path()));
      showPicture();
    }

    void showPicture() {
      Asset asset = getItem();
      Image picture = asset == null || asset.isFolder() ? null : thumbnails.of(asset.path());
      setGraphic(
          asset == null
              ? null
              : picture == null
                  ? asset.icon(context.icons()).view()
                  : Thumbnails.view(picture, 20));
    }
  }
}
