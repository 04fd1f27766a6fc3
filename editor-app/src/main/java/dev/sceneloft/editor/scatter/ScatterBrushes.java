package dev.sceneloft.editor.scatter;

import dev.sceneloft.runtime.scatter.Ground;
import dev.sceneloft.runtime.scatter.Scatter;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.workspace.assets.EditorAssets;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.picking.Picking;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** What the painting and the erasing brush share. */
final class ScatterBrushes {
  /** In metres. */
  double radius = 4;

  private final ActiveScene active;
  private final EditorAssets assets;

  ScatterBrushes(ActiveScene active, EditorAssets assets) {
    this.active = active;
    this.assets = assets;
  }

  /** The lead's scatter, if that can be edited now. */
  @Nullable Scatter selected() {
    return active.isLeadEditable()
        ? Scatter.TYPE.in(active.tree().data(active.selection().lead()).components())
        : null;
  }

  /** Takes an offset from a point to the terrain that the point is on, or else to its level. */
  UnaryOperator<Vector3d> onSurface(Picking.Hit hit) {
    Tree tree = active.tree();
    Ground ground =
        tree.contains(hit.slot())
            ? Ground.of(tree, NodeTable.NONE, hit.slot(), assets.assetCache())
            : null;
    return offset -> {
      Vector3d point = offset.add(hit.point().toVector());
      return ground == null ? point : point.setComponent(1, ground.heightAt(point.x, point.z));
    };
  }
}
