package dev.sceneloft.runtime.model;

import java.io.Serializable;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Indexed triangles, counter-clockwise from outside. Do not change the arrays. */
public final class Geometry implements Serializable {
  /** Floats a vertex: position, normal, texture coordinates from the top left, and linear color. */
  public static final int STRIDE = 12;

  public static final int NORMAL = 3;
  public static final int UV = 6;
  public static final int COLOR = 8;

  private static final long serialVersionUID = 1;

  private final float[] vertices;
  private final int[] indices;
  private final transient Vector3d centre = new Vector3d();
  private final transient Vector3d halfExtents = new Vector3d();

  public Geometry(float[] vertices, int[] indices) {
    this.vertices = vertices;
    this.indices = indices;
    int count = size();
    // OpenGL and Bullet would read past the end.
    if (indices.length % 3 != 0
        || Arrays.stream(indices).anyMatch(index -> index < 0 || index >= count)) {
      throw new IllegalArgumentException("a triangle names a vertex that is not there");
    }
    for (int axis = 0; axis < 3 && count > 0; axis++) {
      float low = Float.POSITIVE_INFINITY;
      float high = Float.NEGATIVE_INFINITY;
      for (int at = axis; at < vertices.length; at += STRIDE) {
        low = Math.min(low, vertices[at]);
        high = Math.max(high, vertices[at]);
      }
      centre.setComponent(axis, ((double) low + high) / 2);
      halfExtents.setComponent(axis, ((double) high - low) / 2);
    }
  }

  /** Several as one. */
  public static Geometry join(List<Geometry> pieces) {
    FloatBuffer vertices =
        FloatBuffer.allocate(pieces.stream().mapToInt(piece -> piece.vertices.length).sum());
    IntStream.Builder indices = IntStream.builder();
    for (Geometry piece : pieces) {
      int first = vertices.position() / STRIDE;
      Arrays.stream(piece.indices).forEach(index -> indices.add(first + index));
      vertices.put(piece.vertices);
    }
    return new Geometry(vertices.array(), indices.build().toArray());
  }

  public float[] vertices() {
    return vertices;
  }

  public int[] indices() {
    return indices;
  }

  /** The number of vertices. */
  public int size() {
    return vertices.length / STRIDE;
  }

  public Vector3d position(int vertex) {
    return new Vector3d(
        vertices[vertex * STRIDE], vertices[vertex * STRIDE + 1], vertices[vertex * STRIDE + 2]);
  }

  /** The middle of the box around it. */
  public Vector3dc centre() {
    return centre;
  }

  /** Half its size along each axis. */
  public Vector3dc halfExtents() {
    return halfExtents;
  }

  /** A copy in which each vertex has gone through the matrix that a function gives for it. */
  public Geometry deformed(IntFunction<Matrix4fc> matrices) {
    float[] moved = vertices.clone();
    Vector3f vector = new Vector3f();
    for (int vertex = 0; vertex < size(); vertex++) {
      Matrix4fc matrix = matrices.apply(vertex);
      int at = vertex * STRIDE;
      store(matrix.transformPosition(moved[at], moved[at + 1], moved[at + 2], vector), moved, at);
      at += NORMAL;
      store(matrix.transformDirection(moved[at], moved[at + 1], moved[at + 2], vector), moved, at);
    }
    return new Geometry(moved, indices);
  }

  private static void store(Vector3f vector, float[] into, int at) {
    into[at] = vector.x;
    into[at + 1] = vector.y;
    into[at + 2] = vector.z;
  }

  private Object readResolve() {
    return new Geometry(vertices, indices);
  }
}
