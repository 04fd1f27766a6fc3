package dev.sceneloft.runtime.graphics;

import dev.sceneloft.runtime.model.Geometry;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The geometry of the built-in shapes. Drawing and picking use the same triangles. */
public final class Primitives {
  private static final int SEGMENTS = 24;
  private static final int RINGS = 12;
  private static final List<Geometry> ALL =
      Arrays.stream(Mesh.Shape.values()).map(Primitives::build).toList();

  /** A point of an outline that is turned about Y, with its normal's parts outwards and up. */
  private record Ring(double radius, double y, double outwards, double upwards) {}

  private Primitives() {}

  public static Geometry of(Mesh.Shape shape) {
    return ALL.get(shape.ordinal());
  }

  private static Geometry build(Mesh.Shape shape) {
    return Geometry.join(
        switch (shape) {
          case CUBE ->
              IntStream.range(0, 6).mapToObj(i -> face(i / 2, i % 2 * 2 - 1, 0.5)).toList();
          case PLANE -> List.of(face(1, -1, 0), face(1, 1, 0));
          case SPHERE -> List.of(turn(arc(0, RINGS, 0).toList()));
          case CAPSULE ->
              List.of(
                  turn(
                      Stream.concat(arc(0, RINGS / 2, -0.5), arc(RINGS / 2, RINGS, 0.5)).toList()));
          case CYLINDER ->
              List.of(
                  turn(List.of(new Ring(0, -0.5, 0, -1), new Ring(0.5, -0.5, 0, -1))),
                  turn(List.of(new Ring(0.5, -0.5, 1, 0), new Ring(0.5, 0.5, 1, 0))),
                  turn(List.of(new Ring(0.5, 0.5, 0, 1), new Ring(0, 0.5, 0, 1))));
        });
  }

  /** A square across an axis, with an image upright on it as it is seen from outside. */
  private static Geometry face(int axis, int side, double offset) {
    Vector3d normal = new Vector3d().setComponent(axis, side);
    Vector3d up = axis == 1 ? new Vector3d(0, 0, -side) : new Vector3d(0, 1, 0);
    Vector3d right = up.cross(normal, new Vector3d());
    return grid(
        1,
        1,
        (column, row, out) ->
            vertex(
                out,
                new Vector3d(normal).mul(offset).fma(column - 0.5, right).fma(row - 0.5, up),
                normal,
                column,
                1.0 - row));
  }

  private static Stream<Ring> arc(int from, int to, double lift) {
    return IntStream.rangeClosed(from, to)
        .mapToObj(ring -> Math.PI * ring / RINGS)
        .map(angle ->
            new Ring(
                Math.sin(angle) / 2,
                lift - Math.cos(angle) / 2,
                Math.sin(angle),
                -Math.cos(angle)));
  }

  private static Geometry turn(List<Ring> outline) {
    return grid(
        SEGMENTS,
        outline.size() - 1,
        (column, row, out) -> {
          Ring ring = outline.get(row);
          double angle = Math.TAU * (column % SEGMENTS) / SEGMENTS;
          Vector3d position = new Vector3d(ring.radius(), ring.y(), 0).rotateY(angle);
          boolean isLid = outline.size() == 2 && ring.outwards() == 0;
          vertex(
              out,
              position,
              new Vector3d(ring.outwards(), ring.upwards(), 0).rotateY(angle),
              isLid ? position.x + 0.5 : (double) column / SEGMENTS,
              isLid ? position.z + 0.5 : 1 - (double) row / (outline.size() - 1));
        });
  }

  /** Writes the vertex at one crossing of a grid. */
  @FunctionalInterface
  private interface Crossing {
    void write(int column, int row, FloatBuffer out);
  }

  private static Geometry grid(int columns, int rows, Crossing crossing) {
    FloatBuffer vertices = FloatBuffer.allocate((columns + 1) * (rows + 1) * Geometry.STRIDE);
    IntStream.range(0, (columns + 1) * (rows + 1))
        .forEach(i -> crossing.write(i % (columns + 1), i / (columns + 1), vertices));
    return new Geometry(
        vertices.array(),
        IntStream.range(0, columns * rows)
            .map(i -> i + i / columns)
            .flatMap(
                a -> IntStream.of(a, a + 1, a + columns + 2, a, a + columns + 2, a + columns + 1))
            .toArray());
  }

  private static void vertex(
      FloatBuffer out, Vector3dc position, Vector3dc normal, double u, double v) {
    DoubleStream.of(
            position.x(),
            position.y(),
            position.z(),
            normal.x(),
            normal.y(),
            normal.z(),
            u,
            v,
            1,
            1,
            1,
            1)
        .forEach(number -> out.put((float) number));
  }
}
