package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.value.Vec3;
import org.joml.Intersectiond;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A box along the world's axes that grows to hold what is added. */
public final class Bounds {
  private final Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
  private final Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);

  public boolean isEmpty() {
    return min.x > max.x;
  }

  /** Adds a range on one axis. */
  void add(int axis, double centre, double halfExtent) {
    min.setComponent(axis, Math.min(min.get(axis), centre - halfExtent));
    max.setComponent(axis, Math.max(max.get(axis), centre + halfExtent));
  }

  public void add(Vector3dc point) {
    add(point, 0);
  }

  public void add(Vector3dc point, double halfExtent) {
    for (int axis = 0; axis < 3; axis++) {
      add(axis, point.get(axis), halfExtent);
    }
  }

  /** The coordinate a fraction of the way across it: 0 is its low side, and 1 its high one. */
  public double across(int axis, double fraction) {
    return min.get(axis) + fraction * (max.get(axis) - min.get(axis));
  }

  public Vector3d centre() {
    return isEmpty() ? new Vector3d() : min.lerp(max, 0.5, new Vector3d());
  }

  /** How far a point is outside it. */
  public double distanceTo(Vec3 point) {
    return Vector3d.distance(
        point.x(),
        point.y(),
        point.z(),
        Math.max(min.x, Math.min(point.x(), max.x)),
        Math.max(min.y, Math.min(point.y(), max.y)),
        Math.max(min.z, Math.min(point.z(), max.z)));
  }

  /** Whether the two share a point. */
  public boolean overlaps(Bounds other) {
    return Intersectiond.testAabAab(min, max, other.min, other.max);
  }

  /** Whether any of it may be in the view that a matrix to clip space has. */
  public boolean intersectsFrustum(Matrix4dc toClip) {
    return toClip.testAab(min.x, min.y, min.z, max.x, max.y, max.z);
  }

  /** The radius of the sphere around the box. */
  public double radius() {
    return isEmpty() ? 0 : min.distance(max) / 2;
  }

  /** One of its eight corners. Each bit of the number stands for the high end of an axis. */
  public Vector3d corner(int number) {
    return new Vector3d(
        ((number & 1) == 0 ? min : max).x,
        ((number & 2) == 0 ? min : max).y,
        ((number & 4) == 0 ? min : max).z);
  }
}
