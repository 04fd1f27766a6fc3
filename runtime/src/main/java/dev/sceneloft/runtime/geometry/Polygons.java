package dev.sceneloft.runtime.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Polygons in space, which may be concave and need not be quite flat. */
public final class Polygons {
  private Polygons() {}

  /** The unit normal; +Y for one that has no area. */
  public static Vector3d normal(List<Vector3d> outline) {
    Vector3d sum = new Vector3d();
    for (int i = 2; i < outline.size(); i++) {
      sum.add(cross(outline.getFirst(), outline.get(i - 1), outline.get(i)));
    }
    return sum.lengthSquared() < 1e-24 ? sum.set(0, 1, 0) : sum.normalize();
  }

  /** The corners of triangles that fill it, found by cutting off one ear after another. */
  public static int[] triangulate(List<Vector3d> outline) {
    Vector2d[] flat = flattened(outline, normal(outline));
    List<Integer> left = new ArrayList<>(IntStream.range(0, outline.size()).boxed().toList());
    IntStream.Builder triangles = IntStream.builder();
    int at = 0;
    for (int tries = 0; left.size() >= 3; at %= Math.max(1, left.size())) {
      int a = left.get(at);
      int b = left.get((at + 1) % left.size());
      int c = left.get((at + 2) % left.size());
      // One that crosses itself has no ear, and loses any corner.
      if (tries >= left.size() || isEar(flat[a], flat[b], flat[c], flat, left)) {
        triangles.add(a).add(b).add(c);
        left.remove(/* index */ (at + 1) % left.size());
        tries = tries >= left.size() ? tries : 0;
      } else {
        at++;
        tries++;
      }
    }
    return triangles.build().toArray();
  }

  /** Points as they are seen from the side that a normal points to. */
  public static Vector2d[] flattened(List<Vector3d> points, Vector3dc normal) {
    Vector3d right =
        new Vector3d().setComponent(normal.minComponent(), 1).cross(normal).normalize();
    Vector3d up = normal.cross(right, new Vector3d());
    return points.stream()
        .map(point -> new Vector2d(point.dot(right), point.dot(up)))
        .toArray(Vector2d[]::new);
  }

  /** Twice a triangle's area; below 0 if it goes clockwise. */
  public static double turn(Vector2d a, Vector2d b, Vector2d c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  }

  private static boolean isEar(
      Vector2d a, Vector2d b, Vector2d c, Vector2d[] points, List<Integer> left) {
    if (turn(a, b, c) <= 1e-12) {
      return false;
    }
    for (int corner : left) {
      Vector2d p = points[corner];
      if (turn(c, a, p) > -1e-9
          && turn(a, b, p) > -1e-9
          && turn(b, c, p) > -1e-9
          && !p.equals(a)
          && !p.equals(b)
          && !p.equals(c)) {
        return false;
      }
    }
    return true;
  }

  private static Vector3d cross(Vector3dc a, Vector3dc b, Vector3dc c) {
    return b.sub(a, new Vector3d()).cross(c.sub(a, new Vector3d()));
  }
}
