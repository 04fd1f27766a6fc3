package dev.sceneloft.workspace.geometry.csg;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The vertices of a mesh that is being put together. Points within reach are welded. */
final class Vertices {
  /** Vertices are sorted along this, which no face or edge of a level is likely to be square to. */
  private static final Vector3dc ORDER = new Vector3d(0.41, 0.57, 0.71).normalize();

  private final double reach;

  private final List<Vector3d> points = new ArrayList<>();
  private final NavigableMap<Double, List<Integer>> sorted = new TreeMap<>();

  Vertices(double reach) {
    this.reach = reach;
  }

  Vector3d get(int vertex) {
    return points.get(vertex);
  }

  int weld(Vector3d point) {
    return near(point, point)
        .filter(vertex -> get(vertex).distance(point) <= reach)
        .findFirst()
        .orElseGet(() -> add(point));
  }

  int add(Vector3d point) {
    sorted.computeIfAbsent(point.dot(ORDER), _ -> new ArrayList<>()).add(points.size());
    points.add(point);
    return points.size() - 1;
  }

  /**
   * A loop with each vertex that lies on one of its edges put in, so that no T-junction is left.
   */
  List<Integer> withJunctions(List<Integer> loop) {
    List<Integer> full = new ArrayList<>();
    for (int i = 0; i < loop.size(); i++) {
      int from = loop.get(i);
      int to = loop.get((i + 1) % loop.size());
      if (from != to) {
        full.add(from);
        near(get(from), get(to))
            .filter(vertex -> isBetween(from, vertex, to))
            .sorted(Comparator.comparingDouble(vertex -> get(vertex).distanceSquared(get(from))))
            .forEach(full::add);
      }
    }
    return full;
  }

  /** Whether a vertex is on the edge between two others, and is neither of them. */
  boolean isBetween(int from, int vertex, int to) {
    if (vertex == from || vertex == to || from == to) {
      return false;
    }
    Vector3d edge = get(to).sub(get(from), new Vector3d());
    Vector3d away = get(vertex).sub(get(from), new Vector3d());
    double share = away.dot(edge) / edge.lengthSquared();
    return share > 0 && share < 1 && away.fma(-share, edge).length() <= reach;
  }

  private Stream<Integer> near(Vector3d from, Vector3d to) {
    double a = from.dot(ORDER);
    double b = to.dot(ORDER);
    return sorted.subMap(Math.min(a, b) - reach, Math.max(a, b) + reach).values().stream()
        .flatMap(List::stream);
  }
}
