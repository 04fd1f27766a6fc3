package dev.sceneloft.runtime.physics;

import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.graphics.Primitives;
import dev.sceneloft.runtime.model.Geometry;
import dev.sceneloft.runtime.physics.bullet.BulletShape;
import dev.sceneloft.runtime.solid.HeightGrid;
import dev.sceneloft.runtime.value.Vec3;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Makes the collision shape of a collider. */
final class Shapes {
  private static final int MAX_HULL_POINTS = 400;

  /** Bodies of one mesh at one size share their shape, which takes long to build. */
  private final WeakCache<List<Object>, BulletShape> meshes = new WeakCache<>();

  /** Only what stays put can be a shell of triangles; a moving body or a trigger must be convex. */
  BulletShape of(Collider collider, boolean convex) {
    List<Collider.Piece> pieces = collider.pieces();
    if (pieces != null) {
      return BulletShape.compound(
          pieces.stream()
              .map(piece ->
                  new BulletShape.Child(
                      of(piece.collider(), convex),
                      piece.pose().position().toVector(),
                      new Quaterniond().setFromNormalized(piece.pose().orientation())))
              .toList());
    }
    Vector3d half = collider.size().toVector().div(2);
    return switch (collider.shape()) {
      case SPHERE -> BulletShape.sphere(half.x);
      case CAPSULE -> BulletShape.capsule(half.x, 2 * half.y);
      case BOX -> BulletShape.box(half);
      case MESH -> meshes.get(List.of(collider, convex), () -> meshOf(collider, convex));
    };
  }

  private static BulletShape meshOf(Collider collider, boolean convex) {
    if (collider.ground() != null) {
      return groundOf(collider.ground(), collider.size());
    }
    List<Vector3d> corners =
        IntStream.range(0, collider.mesh().size())
            .mapToObj(vertex -> collider.corner(vertex).toVector())
            .toList();
    return convex
        ? BulletShape.convexHull(outermost(corners))
        : BulletShape.triangles(corners, collider.mesh().indices());
  }

  /**
   * Bullet cannot mirror one, so it gets the samples mirrored, and the other diagonal if need be.
   */
  private static BulletShape groundOf(HeightGrid field, Vec3 scale) {
    int size = field.size();
    float[] heights = new float[size * size];
    for (int i = 0; i < heights.length; i++) {
      heights[i] =
          (float) Math.signum(scale.y())
              * field.height(
                  scale.x() < 0 ? size - 1 - i % size : i % size,
                  scale.z() < 0 ? size - 1 - i / size : i / size);
    }
    return BulletShape.heightfield(
        size, heights, scale.toVector().absolute(), scale.x() * scale.z() < 0);
  }

  /** A hull's cost grows with its points, so a detailed mesh gives those farthest out each way. */
  private static List<Vector3d> outermost(List<Vector3d> corners) {
    Geometry sphere = Primitives.of(Mesh.Shape.SPHERE);
    return corners.size() <= MAX_HULL_POINTS
        ? corners
        : IntStream.range(0, sphere.size())
            .mapToObj(sphere::position)
            .map(direction -> Collections.max(corners, Comparator.comparingDouble(direction::dot)))
            .distinct()
            .toList();
  }
}
