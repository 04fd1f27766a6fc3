package dev.sceneloft.workspace.placing;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.ViewOverrides;
import java.util.stream.DoubleStream;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** How far a new node's shapes reach from its pivot, in any direction. */
final class Hull {
  /** Three coordinates for each vertex. */
  private final double[] offsets;

  private Hull(double[] offsets) {
    this.offsets = offsets;
  }

  /** Of a tree with one root, as that is turned and scaled. */
  static Hull of(Tree tree, AssetCache assetCache) {
    Vector3d pivot = Transforms.worldPosition(tree, tree.root());
    DoubleStream.Builder offsets = DoubleStream.builder();
    new DrawList(tree, ViewOverrides.PLAIN, assetCache)
        .forEachVertex(
            _ -> true,
            (vertex, _) ->
                offsets
                    .add(vertex.x() - pivot.x)
                    .add(vertex.y() - pivot.y)
                    .add(vertex.z() - pivot.z));
    return new Hull(offsets.build().toArray());
  }

  /**
   * The farthest that it reaches along a direction, once a matrix has been applied to it. It is
   * negative if all lies behind the pivot, and 0 if there are no shapes.
   */
  double reach(Matrix3dc matrix, Vector3dc direction) {
    Vector3d along = matrix.transformTranspose(direction, new Vector3d());
    double farthest = offsets.length == 0 ? 0 : Double.NEGATIVE_INFINITY;
    for (int i = 0; i < offsets.length; i += 3) {
      farthest = Math.max(farthest, along.dot(offsets[i], offsets[i + 1], offsets[i + 2]));
    }
    return farthest;
  }
}
