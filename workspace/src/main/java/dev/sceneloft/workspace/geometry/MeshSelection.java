package dev.sceneloft.workspace.geometry;

import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.Face;
import dev.sceneloft.runtime.geometry.Polygons;
import dev.sceneloft.runtime.view.Bounds;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.gizmo.Handle;
import dev.sceneloft.workspace.gizmo.ScenePicker;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The selected faces, edges or vertices of one map mesh, by their numbers. Immutable. */
public record MeshSelection(Sort sort, Set<Integer> chosen) {
  private static final double REACH_IN_PIXELS = 10;

  /** What is being selected. */
  public enum Sort {
    FACES,
    EDGES,
    VERTICES
  }

  public static MeshSelection none(Sort sort) {
    return new MeshSelection(sort, Set.of());
  }

  /** The vertices of each part of its sort, selected or not. */
  public List<List<Integer>> all(Blockout mesh) {
    return switch (sort) {
      case FACES -> mesh.faces().stream().map(Face::corners).toList();
      case EDGES -> mesh.edges();
      case VERTICES -> IntStream.range(0, mesh.vertices().size()).mapToObj(List::of).toList();
    };
  }

  /** Without those that a mesh, after an undo, does not have. */
  public MeshSelection within(Blockout mesh) {
    int count = chosen.isEmpty() ? 0 : all(mesh).size();
    return new MeshSelection(
        sort, chosen.stream().filter(part -> part < count).collect(Collectors.toSet()));
  }

  public Set<Integer> vertices(Blockout mesh) {
    List<List<Integer>> all = chosen.isEmpty() ? List.of() : all(mesh);
    return chosen.stream().flatMap(part -> all.get(part).stream()).collect(Collectors.toSet());
  }

  /** The middle of its vertices in the world, or null if it has none. */
  public @Nullable Vector3d centre(Blockout mesh, Matrix4dc toWorld) {
    Bounds box = new Bounds();
    vertices(mesh)
        .forEach(
            vertex -> box.add(toWorld.transformPosition(mesh.vertices().get(vertex).toVector())));
    return box.isEmpty() ? null : box.centre();
  }

  public MeshSelection everything(Blockout mesh) {
    return new MeshSelection(
        sort, IntStream.range(0, all(mesh).size()).boxed().collect(Collectors.toSet()));
  }

  /** After a click on a part, or with -1 on none. */
  public MeshSelection click(int part, boolean adds) {
    Set<Integer> next = new HashSet<>(adds ? chosen : Set.of());
    if (part >= 0 && !next.add(part)) {
      next.remove(part);
    }
    return new MeshSelection(sort, next);
  }

  /** After a box has been dragged around some. */
  public MeshSelection box(
      Blockout mesh, Matrix4dc toWorld, Viewpoint view, Vector2dc a, Vector2dc b, boolean adds) {
    List<List<Integer>> all = all(mesh);
    Set<Integer> next = new HashSet<>(adds ? chosen : Set.of());
    IntStream.range(0, all.size())
        .filter(part ->
            world(mesh, toWorld, all.get(part))
                .allMatch(point -> ScenePicker.isInBox(view.project(point), a, b)))
        .forEach(next::add);
    return new MeshSelection(sort, next);
  }

  /** The part under the pointer, or -1. Of edges or vertices that lie in line, the one in front. */
  public int at(Blockout mesh, Matrix4dc toWorld, Viewpoint view, Vector2dc pointer) {
    if (sort == Sort.FACES) {
      Ray ray =
          view.rayThrough(pointer.x(), pointer.y()).into(toWorld.invertAffine(new Matrix4d()));
      return mesh.faceAt(ray.origin(), ray.direction());
    }
    List<List<Vector3d>> all =
        all(mesh).stream().map(part -> world(mesh, toWorld, part).toList()).toList();
    double[] away =
        all.stream()
            .mapToDouble(ends ->
                Handle.distance(
                    view.project(ends.getFirst(), ends.getLast()), pointer.x(), pointer.y()))
            .toArray();
    return IntStream.range(0, away.length)
        .filter(part -> away[part] <= REACH_IN_PIXELS)
        .boxed()
        .min(
            Comparator.comparingDouble((Integer part) -> Math.floor(away[part] / 3))
                .thenComparingDouble(part ->
                    all.get(part).getFirst().dot(view.forward())
                        + all.get(part).getLast().dot(view.forward())))
        .orElse(-1);
  }

  /** A face with those that continue it in its plane, as the pieces of a wall with a window do. */
  static Set<Integer> flatAround(Blockout mesh, int face) {
    Map<List<Integer>, Integer> faceByEdge = new HashMap<>();
    IntStream.range(0, mesh.faces().size())
        .forEach(
            each -> mesh.faces().get(each).edges().forEach(edge -> faceByEdge.put(edge, each)));
    Vector3d normal = Polygons.normal(mesh.outline(mesh.faces().get(face)));
    Set<Integer> flat = new HashSet<>(Set.of(face));
    Deque<Integer> waiting = new ArrayDeque<>(flat);
    while (!waiting.isEmpty()) {
      mesh.faces()
          .get(waiting.remove())
          .edges()
          .flatMap(edge -> Stream.ofNullable(faceByEdge.get(edge.reversed())))
          .filter(next ->
              Polygons.normal(mesh.outline(mesh.faces().get(next))).dot(normal) > 0.9999
                  && flat.add(next))
          .forEach(waiting::add);
    }
    return flat;
  }

  public static Stream<Vector3d> world(Blockout mesh, Matrix4dc toWorld, List<Integer> vertices) {
    return vertices.stream()
        .map(vertex -> toWorld.transformPosition(mesh.vertices().get(vertex).toVector()));
  }
}
