package dev.sceneloft.editor.hierarchy;

import static java.util.Objects.requireNonNullElseGet;

import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.CommitField;
import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Payload;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.workspace.analysis.Analysis;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.command.PrefabCommands;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.AssetDrops;
import dev.sceneloft.workspace.edit.NodeFilter;
import dev.sceneloft.workspace.edit.Renaming;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.prefab.Prefabs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.ListView;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;

/** The tree of the document, or of the running game. */
public final class HierarchyPanel extends BorderPane {
  private static final int NONE = NodeTable.NONE;

  private final Context context;
  private final ActiveScene active;
  private final Prefabs prefabs;
  private final Play play;
  private final Analysis analysis;
  private final Notices notices;
  private final AssetDrops assetDrops;
  private final RowNumbers numbers = new RowNumbers();
  private final ListView<Integer> list = new ListView<>(numbers);
  private final RowScroll scroll = new RowScroll(list);
  private final List<RowCell> cells = new ArrayList<>();
  private final StackPane stack = new StackPane(list);
  private final TextField filter = Ui.searchField("hierarchy-filter", "Filter", this::filter);
  private final Map<Document, Rows> folds = new WeakHashMap<>();
  private final Map<Integer, List<Message>> problemsBelow = new HashMap<>();
  private List<Object> problemsFrom = List.of();
  private Document document;
  private Rows rows;
  private boolean playing;
  private Selection selection = Selection.EMPTY;

  /** The node that a Shift range starts from. */
  private int anchor = NONE;

  public HierarchyPanel(
      Context context,
      ActiveScene active,
      Prefabs prefabs,
      Play play,
      Analysis analysis,
      Notices notices,
      AssetDrops assetDrops) {
    this.assetDrops = assetDrops;
    this.context = context;
    this.active = active;
    this.prefabs = prefabs;
    this.play = play;
    this.analysis = analysis;
    this.notices = notices;
    document = active.document();
    rows = new Rows(active.tree());
    context
        .commands()
        .add(
            Command.of("rename", "Rename", "F2", this::rename)
                .when(() -> active.isEditable() && !active.selection().isEmpty()));
    context
        .commands()
        .addGlobal(
            Command.of(
                "filter",
                "Filter Hierarchy",
                "Shortcut+K",
                () -> {
                  context.commands().run("panel.Hierarchy");
                  filter.requestFocus();
                }));
    Ui.explained(
        filter,
        "Words from a node's name, tags, components or scripts. To say which: name:, tag:, component: or script:. Enter selects the matches.");
    filter.addEventHandler(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER && rows.isFiltered()) {
            active.select(rows.matches());
          }
          if (event.getCode() == KeyCode.ENTER
              || event.getCode() == KeyCode.DOWN
              || event.getCode() == KeyCode.ESCAPE) {
            list.requestFocus();
          }
        });
    list.setPlaceholder(Ui.label("No node matches.", "placeholder"));
    list.setId("hierarchy");
    list.setFixedCellSize(RowCell.HEIGHT);
    list.setSelectionModel(null);
    list.setCellFactory(_ -> newCell());
    list.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    CommandControls controls = context.controls();
    Menu add = new Menu("Add");
    Menu addChild = new Menu("Add Child");
    MenuButton addButton = Ui.menuButton("add-node", "Add", Icon.ADD, List.of());
    controls.fillAddMenu(add.getItems(), false);
    controls.fillAddMenu(addChild.getItems(), true);
    controls.fillAddMenu(addButton.getItems(), false);
    ContextMenu menu = new ContextMenu(add, addChild);
    menu.getItems()
        .addAll(
            controls.items(
                "-",
                "cut",
                "copy",
                "paste",
                "pasteInto",
                "-",
                "rename",
                "duplicate",
                "group",
                "delete",
                "-",
                "hide",
                "lock",
                "frame",
                "-"));
    menu.getItems()
        .add(controls.menu("Prefab", controls.items(PrefabCommands.MENU.split(" ", -1))));
    list.setOnContextMenuRequested(
        event -> menu.show(getScene().getWindow(), event.getScreenX(), event.getScreenY()));
    setTop(Ui.row("strip", addButton, filter));
    setCenter(stack);
    Ui.follow(this::refresh, active.changed, analysis.changed);
    Ui.onChange(this::redraw, context.icons().changed);
  }

  Rows rows() {
    return rows;
  }

  Selection selection() {
    return selection;
  }

  void toggle(int slot) {
    rows.setUnfolded(slot, !rows.isUnfolded(slot));
    redraw();
  }

  /** A node's problems; for a folded one, also those of what it hides. */
  List<Message> problemsAt(int slot) {
    List<Message> own = analysis.byNode().getOrDefault(rows.tree().id(slot), List.of());
    return own.isEmpty() && !rows.isUnfolded(slot) ? problemsBelow.getOrDefault(slot, own) : own;
  }

  private void traceProblems() {
    Tree tree = active.document().tree();
    Map<String, List<Message>> byNode = analysis.byNode();
    if (!problemsFrom.equals(List.of(byNode, document))) {
      problemsFrom = List.of(byNode, document);
      problemsBelow.clear();
      byNode.forEach((id, problems) -> {
        int at = tree.slotOf(id);
        while (at != NONE && problemsBelow.putIfAbsent(at, problems) == null) {
          at = tree.parent(at);
        }
      });
    }
  }

  private void filter() {
    rows.filter(new NodeFilter(filter.getText()));
    redraw();
    list.scrollTo(0);
    if (!rows.isFiltered()) {
      reveal();
    }
  }

  /** Unfolds and scrolls to the lead. */
  void reveal() {
    rows.show(active.tree(), !play.isRunning());
    if (!active.selection().isEmpty()) {
      rows.reveal(active.selection().lead());
      redraw();
      // Until it is laid out, the list cannot scroll to rows that are new.
      list.layout();
      scroll.show(rows.rowOf(active.selection().lead()));
    }
  }

  /** Brings a row's neighbours into view, so that a drag along the edge scrolls the list. */
  void scrollNear(int row) {
    scroll.show(row - 1);
    scroll.show(row + 1);
  }

  private void refresh() {
    boolean switched = !document.equals(active.document());
    boolean stopped = playing && !play.isRunning();
    if (!playing) {
      rows.top = scroll.top();
    }
    playing = play.isRunning();
    if (switched) {
      folds.put(document, rows);
      document = active.document();
      rows = requireNonNullElseGet(folds.get(document), () -> new Rows(active.tree()));
      rows.filter(new NodeFilter(filter.getText()));
      anchor = NONE;
    }
    boolean newLead = active.selection().lead() != selection.lead();
    selection = active.selection();
    rows.show(active.tree(), !playing);
    traceProblems();
    if (switched || stopped) {
      redraw();
      scroll.setTop(rows.top);
    }
    if (newLead && selection.size() == 1 && rows.rowOf(selection.lead()) < 0) {
      filter.clear();
    }
    // After Select All there is no one place to go to.
    if (newLead && selection.size() < rows.tree().size() - 1) {
      reveal();
    }
    if (newLead && selection.size() == 1) {
      anchor = selection.lead();
    }
    redraw();
  }

  private void redraw() {
    numbers.resize(rows.count());
    cells.forEach(RowCell::refresh);
  }

  private RowCell newCell() {
    RowCell cell = new RowCell(this, active, play, context.icons());
    cells.add(cell);
    context.drags().target(cell, new RowDrops(active, prefabs, this, cell, assetDrops));
    cell.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        event -> {
          list.requestFocus();
          if (event.isSecondaryButtonDown()
              && cell.slot() != NONE
              && !selection.contains(cell.slot())) {
            active.select(Selection.of(cell.slot()));
          }
        });
    // On the click and not the press: the Inspector must stay put while a node is dragged to it.
    cell.setOnMouseClicked(event -> {
      if (event.getButton() == MouseButton.PRIMARY
          && event.isStillSincePress()
          && !context.eyedropper().take(() -> IntStream.of(cell.slot()))) {
        click(cell, event);
      }
    });
    cell.setOnDragDetected(event -> {
      if (event.isPrimaryButtonDown() && cell.slot() != NONE) {
        Selection nodes =
            selection.contains(cell.slot())
                ? selection.ledBy(cell.slot())
                : Selection.of(cell.slot());
        NodeData node = rows.tree().data(cell.slot());
        context
            .drags()
            .start(
                new Payload.Nodes(nodes),
                context.icons().ofNode(node),
                nodes.size() == 1 ? node.name() : nodes.size() + " nodes");
      }
    });
    return cell;
  }

  private void click(RowCell cell, MouseEvent event) {
    if (cell.slot() == NONE) {
      active.select(Selection.EMPTY);
    } else if (event.isShortcutDown()) {
      anchor = cell.slot();
      active.select(active.selection().toggle(anchor));
    } else if (event.getClickCount() == 2
        && !event.isShiftDown()
        && cell.slot() == active.selection().lead()) {
      context.commands().run("rename");
    } else {
      goTo(cell.getIndex(), event.isShiftDown());
    }
  }

  private void goTo(int wanted, boolean extend) {
    int row = Math.clamp(wanted, 0, rows.count() - 1);
    int from = extend ? rows.rowOf(anchor) : -1;
    anchor = from < 0 ? rows.slot(row) : anchor;
    active.select(rows.range(from < 0 ? row : from, row));
    scroll.show(row);
  }

  private void press(KeyEvent event) {
    // The list would keep some keys for a selection of its own.
    String command = context.controls().commandFor(event).orElse("");
    if (command.equals("selectAll") && rows.isFiltered()) {
      active.select(rows.matches());
    } else if (!command.isEmpty()) {
      context.controls().run(command);
    } else if (rows.count() == 0 || !navigate(event)) {
      return;
    }
    event.consume();
  }

  private boolean navigate(KeyEvent event) {
    int lead = active.selection().lead();
    int row = rows.rowOf(lead);
    int page = (int) (list.getHeight() / RowCell.HEIGHT);
    switch (event.getCode()) {
      case UP -> goTo(row - 1, event.isShiftDown());
      case DOWN -> goTo(row + 1, event.isShiftDown());
      case PAGE_UP -> goTo(row - page, event.isShiftDown());
      case PAGE_DOWN -> goTo(row + page, event.isShiftDown());
      case HOME -> goTo(0, event.isShiftDown());
      case END -> goTo(rows.count(), event.isShiftDown());
      case LEFT, RIGHT -> step(lead, row, event.getCode() == KeyCode.RIGHT);
      case ENTER -> context.commands().run("frame");
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Right unfolds and then goes in; left folds and then goes out. */
  private void step(int lead, int row, boolean inwards) {
    if (row < 0) {
      return;
    }
    boolean isParent = rows.tree().firstChild(lead) != NONE;
    if (isParent && rows.isUnfolded(lead) != inwards) {
      toggle(lead);
    } else if (isParent || !inwards) {
      goTo(inwards ? row + 1 : rows.rowOf(rows.tree().parent(lead)), false);
    }
  }

  /** Lays a text field over the lead's name. */
  private void rename() {
    reveal();
    list.layout();
    Selection nodes = active.selection();
    int slot = nodes.lead();
    CommitField field =
        new CommitField(name -> active.edit("Rename", Renaming.of(nodes, name)), notices::hint);
    field.show(nodes.size() == 1 ? rows.tree().data(slot).name() : "");
    field.setPromptText(nodes.size() == 1 ? "" : Renaming.prompt(nodes));
    field.getStyleClass().add("rename");
    field.setManaged(false);
    cells.stream()
        .filter(cell -> cell.slot() == slot && cell.isVisible() && cell.getScene() != null)
        .findFirst()
        .ifPresent(cell -> {
          Point2D at =
              stack.sceneToLocal(
                  cell.nameLabel().localToScene(0, 0).getX() - 6, cell.localToScene(0, 0).getY());
          field.resizeRelocate(
              at.getX(), at.getY(), stack.getWidth() - at.getX() - 4, RowCell.HEIGHT);
          stack.getChildren().add(field);
          field.requestFocus();
          field.selectAll();
          field
              .focusedProperty()
              .addListener((_, _, _) ->
                  Platform.runLater(() -> {
                    if (stack.isFocused() || field.isFocused()) {
                      list.requestFocus();
                    }
                    stack.getChildren().remove(field);
                  }));
        });
  }
}
