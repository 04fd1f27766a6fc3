package dev.sceneloft.editor.hierarchy;

import dev.sceneloft.editor.ui.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.icons.IconView;
import dev.sceneloft.runtime.scene.Instance;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** One row of the Hierarchy. */
final class RowCell extends ListCell<Integer> {
  static final int HEIGHT = 22;

  private static final int INDENT = 14;

  /** Deeper rows line up here, so that their names stay in view. */
  private static final int DEEPEST_INDENT = 12;

  private final HierarchyPanel panel;
  private final Region indent = new Region();
  private final IconView arrow = Ui.styled(Icon.COLLAPSED.view(), "arrow");
  private final IconView icon = Icon.NODE.view();
  private final Label name = Ui.grow(Ui.label("", "node-name"));
  private final IconView hidden = Icon.HIDDEN.view();
  private final IconView scripted = Icon.SCRIPT.view();
  private final IconView broken = Icon.ERROR.view();
  private final HBox content = Ui.row("line", indent, arrow, icon, name, hidden, scripted, broken);

  RowCell(HierarchyPanel panel) {
    this.panel = panel;
    setPrefWidth(0);
    arrow.setOnMousePressed(event -> {
      panel.toggle(slot());
      event.consume();
    });
    arrow.setOnMouseReleased(Event::consume);
    arrow.setOnMouseClicked(Event::consume);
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
    Ui.mark(this, "chosen", slot != NodeTable.NONE && panel.selection().contains(slot));
    if (slot == NodeTable.NONE) {
      return;
    }
    Rows rows = panel.rows();
    NodeData node = rows.tree().data(slot);
    Instance instance = node.instance();
    indent.setMinWidth(INDENT * Math.min(rows.depth(getIndex()), DEEPEST_INDENT));
    arrow.setVisible(rows.tree().firstChild(slot) != NodeTable.NONE);
    arrow.show(rows.isUnfolded(slot) ? Icon.EXPANDED : Icon.COLLAPSED);
    icon.show(
        slot == rows.tree().root() && instance == null && node.components().isEmpty()
            ? Icon.SCENE
            : Ui.iconOf(node));
    name.setText(node.name());
    setAccessibleText(node.name());
    Ui.show(hidden, !node.isVisible());
    Ui.show(scripted, !node.scripts().isEmpty());
    Ui.show(broken, instance != null && instance.problem() != null);
    Ui.mark(this, "from-prefab", node.isFromPrefab());
    Ui.mark(this, "off", !node.isEnabled());
  }
}
