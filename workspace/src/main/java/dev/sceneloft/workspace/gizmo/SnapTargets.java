package dev.sceneloft.workspace.gizmo;

import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.picking.Picking;
import java.util.BitSet;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Finds the surfaces and vertices that a moving selection can snap to. */
public final class SnapTargets {
  private static final double REACH_IN_PIXELS = 40;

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
