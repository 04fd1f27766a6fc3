package dev.sceneloft.runtime.geometry;

import dev.sceneloft.runtime.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The shapes that a map mesh starts as. Each stands on its origin; a ramp and stairs rise towards
 * -Z.
 */
public enum Block {
  BOX,
  RAMP,
  STAIRS,
  CYLINDER,
  ROOM;

  public static final int MAX_STEPS = 200;

  /** That of a room's walls, floor and ceiling unless it is set. */
  public static final double THICKNESS = 0.25;

  private static final double MAX_STEP_HEIGHT = 0.25;

  private static final int SIDES = 16;

  /** The fewest steps that climb a height comfortably. */
  public static int stepsFor(double height) {
    return Math.clamp((long) Math.ceil(height / MAX_STEP_HEIGHT - 1e-9), 1, MAX_STEPS);
  }

  public Blockout of(Vec3 size) {
    return of(size, stepsFor(size.y()));
  }

  /** Only stairs have {@code steps}. */
  public Blockout of(Vec3 size, int steps) {
    double x = size.x() / 2;
    double y = size.y();
    double z = size.z() / 2;
    return switch (this) {
      case ROOM -> room(size, THICKNESS, false);
      case BOX ->
          prism(
              List.of(
                  new Vec3(-x, 0, z), new Vec3(x, 0, z), new Vec3(x, 0, -z), new Vec3(-x, 0, -z)),
              1,
              y);
      case RAMP ->
          prism(List.of(new Vec3(-x, 0, z), new Vec3(-x, 0, -z), new Vec3(-x, y, -z)), 0, x);
      case STAIRS -> {
        List<Vec3> side = new ArrayList<>(List.of(new Vec3(-x, 0, z), new Vec3(-x, 0, -z)));
        for (int step = steps; step > 0; step--) {
          side.add(new Vec3(-x, y * step / steps, z - 2 * z * step / steps));
          side.add(new Vec3(-x, y * step / steps, z - 2 * z * (step - 1) / steps));
        }
        yield prism(side, 0, x);
      }
      case CYLINDER ->
          prism(
              IntStream.range(0, SIDES)
                  .mapToObj(i ->
                      new Vec3(
                          x * Math.cos(Math.TAU * i / SIDES),
                          0,
                          -z * Math.sin(Math.TAU * i / SIDES)))
                  .toList(),
              1,
              y);
    };
  }

  /** A hollow box, whose outside has the size. Walls that would meet are made thinner. */
  public static Blockout room(Vec3 size, double thickness, boolean ceiling) {
    double wall = Math.min(thickness, 0.45 * Math.min(size.x(), Math.min(size.y(), size.z())));
    Blockout outside = BOX.of(size);
    double top = ceiling ? size.y() - wall : size.y();
    List<Vec3> vertices = new ArrayList<>(outside.vertices());
    outside
        .vertices()
        .forEach(corner ->
            vertices.add(
                Blockout.rounded(
                    new Vec3(
                        corner.x() - Math.copySign(wall, corner.x()),
                        corner.y() > 0 ? top : wall,
                        corner.z() - Math.copySign(wall, corner.z())))));
    int inner = outside.vertices().size();
    List<Face> faces = new ArrayList<>();
    for (Face face : outside.faces()) {
      if (ceiling || Polygons.normal(outside.outline(face)).y < 0.5) {
        faces.add(face);
        faces.add(face.with(face.corners().reversed().stream().map(i -> i + inner).toList()));
      } else {
        face.edges()
            .forEach(edge ->
                faces.add(
                    Face.of(
                        edge.getFirst(),
                        edge.getLast(),
                        edge.getLast() + inner,
                        edge.getFirst() + inner)));
      }
    }
    return new Blockout(vertices, faces);
  }

  /** An outline that faces along an axis, drawn out to a place on it. */
  public static Blockout prism(List<Vec3> outline, int axis, double end) {
    int count = outline.size();
    List<Integer> base = IntStream.range(0, count).boxed().toList();
    List<Face> faces =
        new ArrayList<>(
            List.of(
                new Face(base.reversed(), 0),
                new Face(base.stream().map(i -> i + count).toList(), 0)));
    base.forEach(i -> faces.add(Face.of(i, (i + 1) % count, (i + 1) % count + count, i + count)));
    return new Blockout(
        Stream.concat(outline.stream(), outline.stream().map(point -> point.with(axis, end)))
            .map(Blockout::rounded)
            .toList(),
        faces);
  }
}
