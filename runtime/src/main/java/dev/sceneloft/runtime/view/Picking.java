package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.value.Vec3;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Finds the shape that a ray meets first, on the very triangles that are drawn. */
public final class Picking {
  private static final double EPSILON = 1e-12;

  /** The node that was met, and where. */
  public record Hit(int slot, Vec3 point) {}

  private Picking() {}

  /** The ray's direction must be of length one. */
  public static @Nullable Hit pick(DrawList scene, Ray ray) {
    double nearest = Double.POSITIVE_INFINITY;
    int slot = NodeTable.NONE;
    for (Batch batch : scene.batches()) {
      for (int copy = 0; copy < batch.count(); copy++) {
        double distance =
            mayMeet(batch, copy, ray) ? distance(batch, copy, ray) : Double.POSITIVE_INFINITY;
        if (distance < nearest) {
          nearest = distance;
          slot = batch.slot(copy);
        }
      }
    }
    return slot == NodeTable.NONE ? null : new Hit(slot, Vec3.of(ray.at(nearest)));
  }

  /** Whether the ray's line passes through the sphere around a copy. */
  private static boolean mayMeet(Batch batch, int copy, Ray ray) {
    double along = 0;
    double awaySquared = 0;
    double radiusSquared = 0;
    for (int axis = 0; axis < 3; axis++) {
      double offset = batch.centre(copy, axis) - ray.origin().get(axis);
      double reach = batch.reach(copy, axis);
      along += offset * ray.direction().get(axis);
      awaySquared += offset * offset;
      radiusSquared += reach * reach;
    }
    return awaySquared - along * along <= radiusSquared;
  }

  private static double distance(Batch batch, int copy, Ray ray) {
    Primitives.Geometry geometry = Primitives.of(batch.shape());
    Matrix4d world = batch.matrix(copy);
    Vector3d[] corners = {new Vector3d(), new Vector3d(), new Vector3d()};
    double nearest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < geometry.indices().length; i += 3) {
      for (int corner = 0; corner < 3; corner++) {
        int at =
            geometry.indices()[i + (batch.isMirrored() ? 2 - corner : corner)] * Primitives.STRIDE;
        world.transformPosition(
            geometry.vertices()[at],
            geometry.vertices()[at + 1],
            geometry.vertices()[at + 2],
            corners[corner]);
      }
      double distance =
          Intersectiond.intersectRayTriangleFront(
              ray.origin(), ray.direction(), corners[0], corners[1], corners[2], EPSILON);
      nearest = distance > 0 ? Math.min(nearest, distance) : nearest;
    }
    return nearest;
  }
}
