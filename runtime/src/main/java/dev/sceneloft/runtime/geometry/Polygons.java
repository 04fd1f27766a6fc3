package dev.sceneloft.runtime.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Polygons in space, which may be concave and need not be quite flat. */
public final class Polygons {
  private Polygons() {}

  /** The unit normal; +Y for one that has no area. */
  public static Vector3d normal(List<Vector3d> outline) {
    Vector3d sum = new Vector3d();
    for (int i = 2; i < outline.size(); i++) {
      sum.add(turn(outline.getFirst(), outline.get(i - 1), outline.get(i)));
    }
    return sum.lengthSquared() < 1e-24 ? sum.set(0, 1, 0) : sum.normalize();
  }

  /** The corners of triangles that fill it, found by cutting off one ear after another. */
  public static int[] triangulate(List<Vector3d> outline) {
    Vector3d normal = normal(outline);
    List<Integer> left = new ArrayList<>(IntStream.range(0, outline.size()).boxed().toList());
    IntStream.Builder triangles = IntStream.builder();
    int at = 0;
    for (int tries = 0; left.size() >= 3; at %= Math.max(1, left.size())) {
      int a = left.get(at);
      int b = left.get((at + 1) % left.size());
      int c = left.get((at + 2) % left.size());
      // One that crosses itself has no ear, and loses any corner.
      if (tries >= left.size()
          || isEar(
              outline.get(a),
              outline.get(b),
              outline.get(c),
              left.stream().map(outline::get),
              normal)) {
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

  private static boolean isEar(
      Vector3d a, Vector3d b, Vector3d c, Stream<Vector3d> corners, Vector3d normal) {
    return turn(a, b, c).dot(normal) > 1e-12
        && corners.noneMatch(p ->
            !p.equals(a)
                && !p.equals(b)
                && !p.equals(c)
                && Math.min(
                        turn(a, b, p).dot(normal),
                        Math.min(turn(b, c, p).dot(normal), turn(c, a, p).dot(normal)))
                    > -1e-9);
  }

  private static Vector3d turn(Vector3dc a, Vector3dc b, Vector3dc c) {
    return b.sub(a, new Vector3d()).cross(c.sub(a, new Vector3d()));
  }
}
