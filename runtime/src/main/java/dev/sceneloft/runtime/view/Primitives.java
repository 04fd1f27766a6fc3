package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.component.Mesh;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The geometry of the built-in shapes. Drawing and picking use the same triangles. */
public final class Primitives {
  /** Floats a vertex: position, then normal. */
  public static final int STRIDE = 6;

  private static final int SEGMENTS = 24;
  private static final int RINGS = 12;
  private static final List<Geometry> ALL =
      Arrays.stream(Mesh.Shape.values()).map(Primitives::build).toList();

  /** Indexed triangles, counter-clockwise from outside. Do not change the arrays. */
  public static final class Geometry {
    private float[] vertices = {};
    private int[] indices = {};
    private final Vector3d reach = new Vector3d();

    public float[] vertices() {
      return vertices;
    }

    public int[] indices() {
      return indices;
    }

    /** Half its size along each axis. */
    public Vector3dc reach() {
      return reach;
    }

    private int vertex(Vector3dc position, Vector3dc normal) {
      int index = vertices.length / STRIDE;
      vertices = Arrays.copyOf(vertices, vertices.length + STRIDE);
      for (int axis = 0; axis < 3; axis++) {
        vertices[index * STRIDE + axis] = (float) position.get(axis);
        vertices[index * STRIDE + 3 + axis] = (float) normal.get(axis);
      }
      reach.max(position.absolute(new Vector3d()));
      return index;
    }

    private void quad(int a, int b, int c, int d) {
      indices = Arrays.copyOf(indices, indices.length + 6);
      System.arraycopy(new int[] {a, b, c, a, c, d}, 0, indices, indices.length - 6, 6);
    }
  }

  /** A point of an outline that is turned about Y, with its normal's parts outwards and up. */
  private record Ring(double radius, double y, double outwards, double upwards) {}

  private Primitives() {}

  public static Geometry of(Mesh.Shape shape) {
    return ALL.get(shape.ordinal());
  }

  private static Geometry build(Mesh.Shape shape) {
    Geometry geometry = new Geometry();
    switch (shape) {
      case CUBE -> IntStream.range(0, 3).forEach(axis -> faces(geometry, axis, 0.5));
      case PLANE -> faces(geometry, 1, 0);
      case SPHERE -> turn(geometry, arc(0, RINGS, 0).toList());
      case CAPSULE ->
          turn(
              geometry,
              Stream.concat(arc(0, RINGS / 2, -0.5), arc(RINGS / 2, RINGS, 0.5)).toList());
      case CYLINDER -> {
        turn(geometry, List.of(new Ring(0, -0.5, 0, -1), new Ring(0.5, -0.5, 0, -1)));
        turn(geometry, List.of(new Ring(0.5, -0.5, 1, 0), new Ring(0.5, 0.5, 1, 0)));
        turn(geometry, List.of(new Ring(0.5, 0.5, 0, 1), new Ring(0, 0.5, 0, 1)));
      }
    }
    return geometry;
  }

  /** Two squares across an axis, facing away from each other. */
  private static void faces(Geometry geometry, int axis, double offset) {
    for (int side = -1; side <= 1; side += 2) {
      Vector3d normal = new Vector3d().setComponent(axis, side);
      int first = geometry.vertices.length / STRIDE;
      for (int corner = 0; corner < 4; corner++) {
        geometry.vertex(
            new Vector3d(normal)
                .mul(offset)
                .setComponent((axis + 1) % 3, side * (corner == 1 || corner == 2 ? 0.5 : -0.5))
                .setComponent((axis + 2) % 3, corner < 2 ? -0.5 : 0.5),
            normal);
      }
      geometry.quad(first, first + 1, first + 2, first + 3);
    }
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

  private static void turn(Geometry geometry, List<Ring> outline) {
    int first = geometry.vertices.length / STRIDE;
    for (Ring ring : outline) {
      for (int segment = 0; segment < SEGMENTS; segment++) {
        double angle = Math.TAU * segment / SEGMENTS;
        geometry.vertex(
            new Vector3d(ring.radius(), ring.y(), 0).rotateY(angle),
            new Vector3d(ring.outwards(), ring.upwards(), 0).rotateY(angle));
      }
    }
    for (int row = first; row < first + (outline.size() - 1) * SEGMENTS; row += SEGMENTS) {
      for (int segment = 0; segment < SEGMENTS; segment++) {
        int next = (segment + 1) % SEGMENTS;
        geometry.quad(row + segment, row + next, row + SEGMENTS + next, row + SEGMENTS + segment);
      }
    }
  }
}
