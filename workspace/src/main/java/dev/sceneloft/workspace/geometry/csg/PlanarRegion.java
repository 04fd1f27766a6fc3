package dev.sceneloft.workspace.geometry.csg;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.geometry.Face;
import dev.sceneloft.runtime.geometry.Polygons;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3dc;

/** Loops of vertices in one plane. Outlines go counter-clockwise, and holes clockwise. */
final class PlanarRegion {
  private final Vertices vertices;
  private final Vector3dc normal;
  private final Map<Integer, Vector2d> flat = new HashMap<>();

  /** Welding has made loops cross. */
  static final class Tangled extends RuntimeException {}

  /** A place in a loop, which may pass through one vertex several times. */
  private record Corner(List<Integer> loop, int index) {
    int vertex(int steps) {
      return loop.get(Math.floorMod(index + steps, loop.size()));
    }

    /** The vertices from here on, for so many steps. */
    Stream<Integer> onwards(int steps) {
      return IntStream.rangeClosed(0, steps).mapToObj(this::vertex);
    }
  }

  private record Diagonal(Corner from, Corner to, double cost) {}

  PlanarRegion(Vertices vertices, Vector3dc normal) {
    this.vertices = vertices;
    this.normal = normal;
  }

  /** The loops around what some polygons cover, which meet edge to edge. */
  List<List<Integer>> outlines(List<List<Integer>> polygons) {
    Map<Integer, List<Integer>> onwards = new TreeMap<>();
    polygons.stream()
        .flatMap(polygon -> new Face(polygon, 0).edges())
        .forEach(edge -> {
          List<Integer> back = onwards.get(edge.getLast());
          if (back == null || !back.remove(/* element */ edge.getFirst())) {
            onwards.computeIfAbsent(edge.getFirst(), _ -> new ArrayList<>()).add(edge.getLast());
          }
        });
    List<List<Integer>> loops = new ArrayList<>();
    onwards.forEach((start, ends) -> {
      while (!ends.isEmpty()) {
        loops.add(trace(start, ends.getFirst(), onwards));
      }
    });
    return loops;
  }

  /** Where loops touch, the sharpest turn to the left stays beside the same area. */
  private List<Integer> trace(int start, int second, Map<Integer, List<Integer>> onwards) {
    List<Integer> loop = new ArrayList<>();
    int from = start;
    int to = second;
    do {
      loop.add(from);
      int behind = from;
      int here = to;
      List<Integer> ways = requireNonNull(onwards.get(here));
      to = Collections.max(ways, Comparator.comparingDouble(next -> angle(here, behind, next)));
      ways.remove(Integer.valueOf(to));
      from = here;
    } while (from != start || to != second);
    return loop;
  }

  /** Polygons with no hole and no vertex twice that cover the same, cut along short diagonals. */
  List<List<Integer>> simplePolygons(List<List<Integer>> outlines) {
    List<List<Integer>> loops = new ArrayList<>(outlines);
    boolean changed = true;
    while (changed) {
      changed = joinHole(loops) || splitLoop(loops);
    }
    return loops;
  }

  private boolean joinHole(List<List<Integer>> loops) {
    List<Integer> hole =
        loops.stream().filter(loop -> area(loop) < -1e-12).findFirst().orElse(null);
    if (hole == null) {
      return false;
    }
    Diagonal bridge =
        shortest(
            corners(hole, 0, hole.size()),
            loops.stream()
                .filter(loop -> !loop.equals(hole))
                .flatMap(loop -> corners(loop, 0, loop.size()).stream())
                .toList(),
            loops);
    List<Integer> outer = bridge.to().loop();
    loops.remove(hole);
    loops.set(
        loops.indexOf(outer),
        Stream.concat(bridge.to().onwards(outer.size()), bridge.from().onwards(hole.size()))
            .toList());
    return true;
  }

  private boolean splitLoop(List<List<Integer>> loops) {
    for (List<Integer> loop : loops) {
      Map<Integer, Integer> seen = new HashMap<>();
      for (int again = 0; again < loop.size(); again++) {
        Integer first = seen.put(loop.get(again), again);
        if (first != null) {
          Diagonal cut =
              shortest(
                  corners(loop, first + 1, again),
                  corners(loop, again + 1, first + loop.size()),
                  loops);
          int steps = cut.to().index() - cut.from().index();
          loops.set(loops.indexOf(loop), cut.from().onwards(steps).toList());
          loops.add(cut.to().onwards(loop.size() - steps).toList());
          return true;
        }
      }
    }
    return false;
  }

  private static List<Corner> corners(List<Integer> loop, int from, int to) {
    return IntStream.range(from, to).mapToObj(index -> new Corner(loop, index)).toList();
  }

  /** One that ends where a loop passes twice is the last resort: it would need another cut. */
  private Diagonal shortest(List<Corner> starts, List<Corner> ends, List<List<Integer>> loops) {
    Map<Integer, Long> passes =
        loops.stream()
            .flatMap(List::stream)
            .collect(Collectors.groupingBy(vertex -> vertex, Collectors.counting()));
    PriorityQueue<Diagonal> found = new PriorityQueue<>(Comparator.comparingDouble(Diagonal::cost));
    for (Corner from : starts) {
      for (Corner to : ends) {
        int a = from.vertex(0);
        int b = to.vertex(0);
        if (a != b) {
          found.add(
              new Diagonal(
                  from,
                  to,
                  at(a).distance(at(b))
                      + 1e4 * (passes.getOrDefault(a, 1L) + passes.getOrDefault(b, 1L))));
        }
      }
    }
    while (!found.isEmpty()) {
      Diagonal next = found.remove();
      if (opensTo(next.from(), next.to())
          && opensTo(next.to(), next.from())
          && isClear(next.from().vertex(0), next.to().vertex(0), loops)) {
        return next;
      }
    }
    throw new Tangled();
  }

  private boolean opensTo(Corner corner, Corner other) {
    int target = other.vertex(0);
    return target != corner.vertex(1)
        && target != corner.vertex(-1)
        && angle(corner.vertex(0), corner.vertex(1), target)
            < angle(corner.vertex(0), corner.vertex(1), corner.vertex(-1));
  }

  private boolean isClear(int from, int to, List<List<Integer>> loops) {
    for (List<Integer> loop : loops) {
      for (int i = 0; i < loop.size(); i++) {
        int a = loop.get(i);
        int b = loop.get((i + 1) % loop.size());
        if (vertices.isBetween(from, a, to)
            || (turn(from, to, a) * turn(from, to, b) < 0
                && turn(a, b, from) * turn(a, b, to) < 0)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Counter-clockwise at a vertex, from the way to one other to the way to a second; above 0. */
  private double angle(int pivot, int from, int to) {
    double angle =
        at(from).sub(at(pivot), new Vector2d()).angle(at(to).sub(at(pivot), new Vector2d()));
    return angle > 0 ? angle : angle + Math.TAU;
  }

  private double area(List<Integer> loop) {
    return IntStream.range(2, loop.size())
            .mapToDouble(i -> turn(loop.getFirst(), loop.get(i - 1), loop.get(i)))
            .sum()
        / 2;
  }

  private double turn(int a, int b, int c) {
    return Polygons.turn(at(a), at(b), at(c));
  }

  private Vector2d at(int vertex) {
    return flat.computeIfAbsent(
        vertex, _ -> Polygons.flattened(List.of(vertices.get(vertex)), normal)[0]);
  }
}
