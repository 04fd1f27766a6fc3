package dev.sceneloft.workspace.geometry;

import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.Face;
import dev.sceneloft.runtime.geometry.Polygons;
import dev.sceneloft.runtime.problem.BadInput;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Joins two faces of a map mesh with a tube, or two open edges with a face. */
final class Bridge {
  private Bridge() {}

  static Blockout faces(Blockout mesh, int first, int second) {
    Face near = mesh.faces().get(first);
    Face other = mesh.faces().get(second);
    Face far = other.with(other.corners().reversed());
    if (!Collections.disjoint(near.corners(), far.corners())) {
      throw new BadInput("faces that touch cannot be bridged");
    }
    Vector3d normal = Polygons.normal(mesh.outline(near));
    double level = mesh.outline(near).getFirst().dot(normal);
    if (mesh.outline(far).stream()
        .allMatch(corner -> Math.abs(corner.dot(normal) - level) < 1e-4)) {
      throw new BadInput(
          "faces in one plane cannot be bridged; extrude them, and bridge the sides that face each other");
    }
    int ours = near.corners().size();
    int theirs = far.corners().size();
    // The twist that makes the tube's edges the shortest.
    int twist =
        Collections.min(
            IntStream.range(0, theirs).boxed().toList(),
            Comparator.comparingDouble(turn ->
                IntStream.range(0, ours)
                    .mapToDouble(i ->
                        mesh.vertices()
                            .get(near.corner(i))
                            .toVector()
                            .distanceSquared(
                                mesh.vertices()
                                    .get(far.corner(turn + i * theirs / ours))
                                    .toVector()))
                    .sum()));
    List<Face> faces = new ArrayList<>(mesh.faces());
    faces.removeAll(List.of(near, other));
    int steps = Math.max(ours, theirs);
    for (int i = 0; i < steps; i++) {
      faces.add(
          near.with(
              Stream.of(
                      near.corner(i * ours / steps),
                      near.corner((i + 1) * ours / steps),
                      far.corner(twist + (i + 1) * theirs / steps),
                      far.corner(twist + i * theirs / steps))
                  .distinct()
                  .toList()));
    }
    return meshOf(mesh, faces);
  }

  static Blockout edges(Blockout mesh, List<Integer> first, List<Integer> second) {
    List<Integer> corners =
        Stream.concat(freeSide(mesh, first), freeSide(mesh, second)).distinct().toList();
    List<Face> faces = new ArrayList<>(mesh.faces());
    faces.add(
        mesh.faces().stream()
            .filter(face -> face.corners().containsAll(first))
            .findFirst()
            .orElseThrow()
            .with(corners));
    return meshOf(mesh, faces);
  }

  /** An edge's ends, in the order that no face has yet. */
  private static Stream<Integer> freeSide(Blockout mesh, List<Integer> edge) {
    return Stream.of(edge, edge.reversed())
        .filter(way -> mesh.faces().stream().flatMap(Face::edges).noneMatch(way::equals))
        .findFirst()
        .orElseThrow(() -> new BadInput("only an edge with a face on one side can be bridged"))
        .stream();
  }

  private static Blockout meshOf(Blockout mesh, List<Face> faces) {
    try {
      return new Blockout(mesh.vertices(), faces);
    } catch (IllegalArgumentException _) {
      throw new BadInput("faces already join these two; a bridge needs a gap between them");
    }
  }
}
