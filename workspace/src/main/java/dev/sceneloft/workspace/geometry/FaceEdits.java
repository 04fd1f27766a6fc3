package dev.sceneloft.workspace.geometry;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.Face;
import dev.sceneloft.runtime.geometry.Polygons;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Vec3;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * Changes to a map mesh. The faces that are worked on keep their numbers, unless they are deleted.
 */
public final class FaceEdits {
  private final Blockout mesh;
  private final List<Vec3> vertices;
  private final List<Face> faces;

  /** Takes the mesh's space to one in which distances are metres. */
  private final Matrix3dc toMetres;

  private FaceEdits(Blockout mesh) {
    this(mesh, new Matrix3d());
  }

  private FaceEdits(Blockout mesh, Matrix3dc toMetres) {
    this.mesh = mesh;
    this.toMetres = Math.abs(toMetres.determinant()) > 1e-12 ? toMetres : new Matrix3d();
    vertices = new ArrayList<>(mesh.vertices());
    faces = new ArrayList<>(mesh.faces());
  }

  public static Blockout move(Blockout mesh, Set<Integer> vertices, Matrix4dc motion) {
    List<Vec3> moved = new ArrayList<>(mesh.vertices());
    vertices.forEach(vertex ->
        moved.set(
            vertex,
            Blockout.rounded(Vec3.of(motion.transformPosition(moved.get(vertex).toVector())))));
    return new Blockout(moved, mesh.faces());
  }

  public static Blockout move(Blockout mesh, Matrix4dc motion) {
    return move(
        mesh,
        IntStream.range(0, mesh.vertices().size()).boxed().collect(Collectors.toSet()),
        motion);
  }

  /** As {@link #move}, and with its faces still turned outwards if the motion mirrors it. */
  public static Blockout transformed(Blockout mesh, Matrix4dc motion) {
    return move(motion.determinant3x3() < 0 ? invert(mesh) : mesh, motion);
  }

  /**
   * Pushes faces out along their normals. Those that touch go as one, with walls around them.
   *
   * @param toWorld the node's axes in the world, where the distance is measured
   */
  public static Blockout extrude(
      Blockout mesh, Set<Integer> chosen, double distance, Matrix3dc toWorld) {
    FaceEdits edits = new FaceEdits(mesh, toWorld);
    Map<List<Integer>, Integer> faceByEdge = new HashMap<>();
    chosen.forEach(
        face -> mesh.faces().get(face).edges().forEach(edge -> faceByEdge.put(edge, face)));
    Map<List<Integer>, Integer> lifted = new HashMap<>();
    for (int index : new TreeSet<>(chosen)) {
      Face face = mesh.faces().get(index);
      face.corners().stream()
          .filter(vertex -> !lifted.containsKey(List.of(index, vertex)))
          .forEach(vertex -> edits.lift(index, vertex, distance, faceByEdge, lifted));
      edits.replace(
          index,
          face.corners().stream()
              .map(vertex -> requireNonNull(lifted.get(List.of(index, vertex))))
              .toList(),
          edge -> !faceByEdge.containsKey(edge.reversed()));
    }
    return edits.result();
  }

  /** Gives each face a rim of some width in the world, or less where it is too small for that. */
  public static Blockout inset(
      Blockout mesh, Set<Integer> chosen, double width, Matrix3dc toWorld) {
    FaceEdits edits = new FaceEdits(mesh, toWorld);
    for (int index : new TreeSet<>(chosen)) {
      List<Vector3d> outline = edits.outline(index);
      Vector3d normal = Polygons.normal(outline);
      int count = outline.size();
      IntFunction<Vector3d> edge =
          i -> outline.get((i + 1) % count).sub(outline.get(i), new Vector3d());
      IntFunction<Vector3d> inwards = i -> unit(normal.cross(edge.apply(i), new Vector3d()));
      IntFunction<Vector3d> step =
          i -> along(List.of(inwards.apply((i + count - 1) % count), inwards.apply(i % count)));
      // No edge may shrink to less than a third, or the face would turn over.
      double fits =
          IntStream.range(0, count)
              .mapToDouble(i -> {
                double shrinking = step.apply(i).sub(step.apply(i + 1)).dot(unit(edge.apply(i)));
                return shrinking > 1e-9 ? edge.apply(i).length() * 2 / 3 / shrinking : width;
              })
              .reduce(width, Math::min);
      edits.replace(
          index,
          IntStream.range(0, count)
              .mapToObj(i -> edits.add(step.apply(i).mul(fits).add(outline.get(i))))
              .toList(),
          _ -> true);
    }
    return edits.result();
  }

  public static Blockout delete(Blockout mesh, Set<Integer> chosen) {
    if (chosen.size() == mesh.faces().size()) {
      throw new BadInput("a map mesh needs one face at least; delete its node instead");
    }
    FaceEdits edits = new FaceEdits(mesh);
    new TreeSet<>(chosen).descendingSet().forEach(face -> edits.faces.remove((int) face));
    return edits.result();
  }

  public static Blockout paint(Blockout mesh, Set<Integer> chosen, int material) {
    FaceEdits edits = new FaceEdits(mesh);
    chosen.forEach(
        face -> edits.faces.set(face, new Face(edits.faces.get(face).corners(), material)));
    return edits.result();
  }

  /** Turns all of it inside out. */
  public static Blockout invert(Blockout mesh) {
    return new Blockout(
        mesh.vertices(),
        mesh.faces().stream().map(face -> face.with(face.corners().reversed())).toList());
  }

  /** Makes one new vertex for the faces around an old one that are joined by edges. */
  private void lift(
      int first,
      int vertex,
      double distance,
      Map<List<Integer>, Integer> faceByEdge,
      Map<List<Integer>, Integer> lifted) {
    Set<Integer> fan = new TreeSet<>(Set.of(first));
    Deque<Integer> waiting = new ArrayDeque<>(fan);
    while (!waiting.isEmpty()) {
      mesh.faces()
          .get(waiting.remove())
          .edges()
          .filter(edge -> edge.contains(vertex))
          .flatMap(edge -> Stream.ofNullable(faceByEdge.get(edge.reversed())))
          .filter(fan::add)
          .forEach(waiting::add);
    }
    List<Vector3d> normals =
        fan.stream()
            .map(face -> Blockout.rounded(Vec3.of(Polygons.normal(outline(face)))))
            .distinct()
            .map(Vec3::toVector)
            .toList();
    int made =
        add(
            along(normals)
                .mul(Math.signum(toMetres.determinant()) * distance)
                .add(toMetres.transform(vertices.get(vertex).toVector())));
    fan.forEach(face -> lifted.put(List.of(face, vertex), made));
  }

  /** The step that goes about one metre along each of some unit directions. */
  private static Vector3d along(List<Vector3d> directions) {
    Vector3d mean =
        unit(
            directions.stream()
                .reduce(new Vector3d(), (sum, each) -> sum.add(each, new Vector3d())));
    return mean.div(Math.max(0.3, directions.stream().mapToDouble(mean::dot).average().orElse(1)));
  }

  private static Vector3d unit(Vector3d vector) {
    return vector.lengthSquared() < 1e-24 ? vector.zero() : vector.normalize();
  }

  private List<Vector3d> outline(int face) {
    return mesh.outline(mesh.faces().get(face)).stream().map(toMetres::transform).toList();
  }

  private int add(Vector3d point) {
    vertices.add(Blockout.rounded(Vec3.of(toMetres.invert(new Matrix3d()).transform(point))));
    return vertices.size() - 1;
  }

  /** Moves a face to other vertices, and joins some of its old edges to their new places. */
  private void replace(int index, List<Integer> corners, Predicate<List<Integer>> joined) {
    Face old = faces.get(index);
    Face next = old.with(corners);
    faces.set(index, next);
    for (int i = 0; i < corners.size(); i++) {
      if (joined.test(List.of(old.corner(i), old.corner(i + 1)))) {
        faces.add(
            old.with(
                List.of(old.corner(i), old.corner(i + 1), next.corner(i + 1), next.corner(i))));
      }
    }
  }

  /** Without the vertices that no face has any more. */
  private Blockout result() {
    List<Integer> used =
        faces.stream().flatMap(face -> face.corners().stream()).distinct().sorted().toList();
    return new Blockout(
        used.stream().map(vertices::get).toList(),
        faces.stream()
            .map(face ->
                face.with(
                    face.corners().stream()
                        .map(corner -> Collections.binarySearch(used, corner))
                        .toList()))
            .toList());
  }
}
