package dev.sceneloft.editor.hierarchy;

import dev.sceneloft.editor.toolkit.Icons;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.icons.IconView;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.HiddenAndLocked;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.PrefabOverride;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.play.Play;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** One row of the Hierarchy. */
final class RowCell extends ListCell<Integer> {
  static final int HEIGHT = 22;
  private static final int INDENT = 14;

  /** Deeper rows line up here, so that their names stay in view. */
  private static final int MAX_INDENT = 12;

  private final ActiveScene active;
  private final Play play;
  private final HierarchyPanel panel;
  private final Icons icons;
  private final Region indent = new Region();
  private final IconView arrow = Ui.styled(Icon.COLLAPSED.view(), "arrow");
  private final IconView icon = Icon.NODE.view();
  private final Label name = Ui.grow(Ui.label("", "node-name"));
  private final IconView overridden = Icon.OVERRIDE.view();
  private final IconView scripted = Icon.SCRIPT.view();
  private final IconView problem = Icon.ERROR.view();
  private final IconView eye = Icon.SHOWN.view();
  private final IconView lock = Icon.UNLOCKED.view();
  private final HBox content =
      Ui.row("line", indent, arrow, icon, name, eye, lock, problem, overridden, scripted);

  RowCell(HierarchyPanel panel, ActiveScene active, Play play, Icons icons) {
    this.icons = icons;
    this.active = active;
    this.play = play;
    this.panel = panel;
    setPrefWidth(0);
    onPress(arrow, () -> panel.toggle(slot()));
    onPress(eye, () -> mark(HiddenAndLocked::togglingHidden));
    onPress(lock, () -> mark(HiddenAndLocked::togglingLocked));
    problem.setOnMouseEntered(_ ->
        Tooltip.install(
            problem,
            Ui.tooltip(
                problems().stream()
                    .limit(5)
                    .map(Message::text)
                    .collect(Collectors.joining("\n")))));
    hoverProperty().addListener((_, _, _) -> refresh());
  }

  /** The node in this row, or {@link NodeTable#NONE} below the last. */
  int slot() {
    return getIndex() >= 0 && getIndex() < panel.rows().count()
        ? panel.rows().slot(getIndex())
        : NodeTable.NONE;
  }

  /** Where the name is drawn, for the field that renames it. */
  Node nameLabel() {
    return name;
  }

  @Override
  public void updateIndex(int index) {
    super.updateIndex(index);
    refresh();
  }

  void refresh() {
    int slot = slot();
    setGraphic(slot == NodeTable.NONE ? null : content);
    Ui.mark(this, "chosen", panel.selection().contains(slot));
    if (slot == NodeTable.NONE) {
      return;
    }
    Rows rows = panel.rows();
    NodeData node = rows.tree().data(slot);
    HiddenAndLocked marks = active.document().marks();
    indent.setMinWidth(INDENT * Math.min(rows.depth(getIndex()), MAX_INDENT));
    arrow.setVisible(rows.tree().firstChild(slot) != NodeTable.NONE && !rows.isFiltered());
    arrow.show(rows.isUnfolded(slot) ? Icon.EXPANDED : Icon.COLLAPSED);
    icon.show(
        slot == rows.tree().root() && node.instance() == null && node.components().isEmpty()
            ? Icon.SCENE
            : icons.ofNode(node));
    name.setText(node.name());
    setAccessibleText(node.name());
    eye.show(marks.hidden().contains(slot) ? Icon.HIDDEN : Icon.SHOWN);
    lock.show(marks.locked().contains(slot) ? Icon.LOCKED : Icon.UNLOCKED);
    Ui.show(eye, isHover() || marks.hidden().contains(slot));
    Ui.show(lock, isHover() || marks.locked().contains(slot));
    Ui.show(scripted, !node.scripts().isEmpty());
    int parent = rows.tree().parent(slot);
    boolean added =
        !node.isInherited() && parent != NodeTable.NONE && rows.tree().data(parent).isFromPrefab();
    overridden.show(added ? Icon.ADD : Icon.OVERRIDE);
    Ui.show(overridden, !play.isRunning() && (added || PrefabOverride.existsIn(rows.tree(), slot)));
    List<Message> problems = problems();
    Ui.show(problem, !problems.isEmpty());
    problem.show(problems.isEmpty() ? Icon.ERROR : Ui.iconOf(problems.getFirst().level()));
    Ui.mark(this, "from-prefab", node.isFromPrefab());
    Ui.mark(
        this,
        "off",
        !node.isEnabled()
            || !node.isVisible()
            || marks.isHidden(rows.tree(), slot)
            || !rows.matches(slot));
  }

  private List<Message> problems() {
    int slot = slot();
    return slot == NodeTable.NONE ? List.of() : panel.problemsAt(slot);
  }

  private void mark(BiFunction<HiddenAndLocked, Selection, HiddenAndLocked> toggle) {
    Document document = active.document();
    document.setMarks(
        toggle.apply(
            document.marks(),
            panel.selection().contains(slot())
                ? panel.selection().ledBy(slot())
                : Selection.of(slot())));
  }

  private static void onPress(Node button, Runnable action) {
    button.setOnMousePressed(event -> {
      action.run();
      event.consume();
    });
    button.setOnMouseReleased(Event::consume);
    button.setOnMouseClicked(Event::consume);
  }
}
