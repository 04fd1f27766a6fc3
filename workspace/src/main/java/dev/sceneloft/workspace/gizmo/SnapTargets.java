package dev.sceneloft.workspace.gizmo;

import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.view.Batch;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.picking.Picking;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Finds the surfaces and vertices that a moving selection can snap to. */
public final class SnapTargets {
  private static final double REACH_IN_PIXELS = 40;

  /** Past this many vertices a shape is no block, and one of them is on the grid by chance. */
  private static final int MAX_BLOCK_VERTICES = 4000;

  /** So many corners are enough to tell where a large selection lies on the grid. */
  private static final int MAX_CORNERS = 20_000;

  private final DrawList scene;
  private final Viewpoint view;
  private final BitSet moving;

  /** {@code scene} shows the moving nodes where the drag began. */
  public SnapTargets(DrawList scene, Viewpoint view, BitSet moving) {
    this.scene = scene;
    this.view = view;
    this.moving = moving;
  }

  /**
   * The vertex nearest the pointer, of the moving shapes or of the others; null if none is near.
   */
  public @Nullable Vector3d vertexAt(Vector2dc pointer, boolean ofMoving) {
    ToDoubleFunction<Vector3d> away =
        vertex ->
            Optional.ofNullable(view.project(vertex))
                .map(pointer::distance)
                .orElse(Double.POSITIVE_INFINITY);
    Ray ray = view.rayThrough(pointer.x(), pointer.y());
    return Picking.verticesNear(
            scene,
            ray,
            point -> REACH_IN_PIXELS * view.pixelSizeAt(point),
            slot -> moving.get(slot) == ofMoving)
        .filter(vertex -> away.applyAsDouble(vertex) <= REACH_IN_PIXELS)
        // Of those that lie in line, the one in front.
        .min(
            Comparator.comparingDouble((Vector3d vertex) -> Math.rint(away.applyAsDouble(vertex)))
                .thenComparingDouble(vertex -> vertex.distance(ray.origin())))
        .orElse(null);
  }

  /** The corners of the moving shapes: their vertices or, for a fine mesh, its extremes. */
  List<Vector3d> movingCorners() {
    List<Vector3d> corners = new ArrayList<>();
    for (Batch batch : scene.batches()) {
      for (int copy = 0; copy < batch.count() && corners.size() < MAX_CORNERS; copy++) {
        if (moving.get(batch.slot(copy))) {
          (batch.geometry().size() <= MAX_BLOCK_VERTICES
                  ? batch.vertices(copy)
                  : batch.extremes(copy))
              .forEach(corners::add);
        }
      }
    }
    return corners;
  }

  Vector3d pivotOf(int slot) {
    return Transforms.worldPosition(scene.tree(), slot);
  }

  /** The surface under the pointer, or null. */
  Picking.@Nullable Hit surfaceAt(Vector2dc pointer) {
    return Picking.pick(
        scene, view.rayThrough(pointer.x(), pointer.y()), slot -> !moving.get(slot));
  }

  /** How far the moving shapes reach from a point against a normal; 0 if there are none. */
  double depthBelow(Vector3dc point, Vector3dc normal) {
    DoubleSummaryStatistics depths = new DoubleSummaryStatistics();
    scene.forEachVertex(
        moving::get, (vertex, _) -> depths.accept(point.dot(normal) - vertex.dot(normal)));
    return depths.getCount() == 0 ? 0 : depths.getMax();
  }
}
