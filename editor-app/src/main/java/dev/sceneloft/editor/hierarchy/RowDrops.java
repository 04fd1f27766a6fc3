package dev.sceneloft.editor.hierarchy;

import dev.sceneloft.editor.toolkit.DropTarget;
import dev.sceneloft.editor.toolkit.Payload;
import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.AssetDrops;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.prefab.Prefabs;
import java.util.List;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/**
 * What can be dropped on a row: nodes to move, a prefab or model to place, a material or a script.
 */
final class RowDrops implements DropTarget {
  /** The share of a row, at its top and at its bottom, that means "between the rows". */
  private static final double EDGE = 0.27;

  private final ActiveScene active;
  private final Prefabs prefabs;
  private final HierarchyPanel panel;
  private final RowCell cell;
  private final AssetDrops assetDrops;

  RowDrops(
      ActiveScene active,
      Prefabs prefabs,
      HierarchyPanel panel,
      RowCell cell,
      AssetDrops assetDrops) {
    this.assetDrops = assetDrops;
    this.active = active;
    this.prefabs = prefabs;
    this.panel = panel;
    this.cell = cell;
  }

  @Override
  public @Nullable Runnable offer(Payload payload, Point2D at) {
    leave();
    if (!active.isEditable()) {
      return null;
    }
    panel.scrollNear(cell.getIndex());
    int slot = cell.slot() == NodeTable.NONE ? active.tree().root() : cell.slot();
    return switch (payload) {
      case Payload.Nodes(Selection nodes) -> move(nodes, slot, at.getY() / cell.getHeight());
      case Payload.Asset(String path) when Prefabs.canPlace(path) ->
          () -> prefabs.place(path, slot, null);

      case Payload.Asset(String path)
          when path.endsWith(ScriptInfo.SUFFIX) && cell.slot() != NodeTable.NONE ->
          () -> {
            active.select(Selection.of(slot));
            active.edit("Add Script", ValueEdits.addPart(Selection.of(slot), Keys.SCRIPTS, path));
          };
      case Payload.Asset(String path) ->
          assetDrops
              .offer(active.tree(), cell.slot(), path)
              .<Runnable>map(offer -> () -> active.edit(offer.label(), offer.edit()))
              .orElse(null);
      case Payload.Assets(List<String> paths) ->
          paths.stream().allMatch(Prefabs::canPlace)
              ? () -> prefabs.place(paths, slot, null)
              : null;
    };
  }

  @Override
  public void leave() {
    Ui.mark(cell, "drop-above", false);
    Ui.mark(cell, "drop-below", false);
  }

  private @Nullable Runnable move(Selection nodes, int slot, double height) {
    Tree tree = active.tree();
    boolean above = height < EDGE && slot != tree.root();
    boolean below = height > 1 - EDGE && slot != tree.root();
    // The line under an unfolded node is also the one above its first child.
    boolean first =
        below && tree.firstChild(slot) != NodeTable.NONE && panel.rows().isUnfolded(slot);
    int parent = above || (below && !first) ? tree.parent(slot) : slot;
    int after =
        above
            ? tree.previousSibling(slot)
            : first ? NodeTable.NONE : below ? slot : tree.lastChild(slot);
    if (!TreeEdits.canMove(tree, nodes, parent)) {
      return null;
    }
    Ui.mark(cell, "drop-above", above);
    Ui.mark(cell, "drop-below", below);
    return () -> {
      active.select(nodes);
      active.edit("Move", TreeEdits.move(nodes, parent, after));
      panel.reveal();
    };
  }
}
