package dev.sceneloft.workspace.geometry;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.gizmo.PivotRule;
import java.util.List;
import org.joml.Vector3dc;

/** Keeps a map mesh in place while its pivot moves, by moving its vertices the other way. */
final class MapMeshPivot implements PivotRule {
  @Override
  public Edit shift(NodeTable tree, int slot, Vector3dc offset, AssetCache assets) {
    Blockout mesh = new GeometryEdits(assets).blockoutOf(tree.data(slot));
    if (mesh == null) {
      throw new BadInput("the mesh of \"" + tree.data(slot).name() + "\" is not loaded");
    }
    List<Vec3> moved =
        mesh.vertices().stream()
            .map(vertex -> Blockout.rounded(Vec3.of(vertex.toVector().add(offset))))
            .toList();
    if (moved.stream().anyMatch(vertex -> vertex.toVector().length() > Blockout.MAX_COORDINATE)) {
      throw new BadInput("the pivot would be too far from the mesh");
    }
    return GeometryEdits.set(slot, new Blockout(moved, mesh.faces()));
  }
}
