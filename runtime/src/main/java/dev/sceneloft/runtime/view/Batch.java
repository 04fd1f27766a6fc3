package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.component.Mesh;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The copies of one shape that one call can draw. Mirrored ones wind the other way. */
public final class Batch {
  /** Floats a copy: three rows of its matrix, then its linear colour and its glow. */
  public static final int STRIDE = 16;

  private final Mesh.Shape shape;
  private final boolean mirrored;
  private float[] floats = new float[0];
  private int[] slots = new int[0];
  private int count;

  Batch(Mesh.Shape shape, boolean mirrored) {
    this.shape = shape;
    this.mirrored = mirrored;
  }

  public Mesh.Shape shape() {
    return shape;
  }

  public boolean isMirrored() {
    return mirrored;
  }

  public int count() {
    return count;
  }

  /** The first {@code count() * STRIDE} are in use. */
  public FloatBuffer floats() {
    return FloatBuffer.wrap(floats, 0, count * STRIDE).asReadOnlyBuffer();
  }

  int slot(int copy) {
    return slots[copy];
  }

  void add(int slot, Matrix4d world, float[] surface) {
    int at = reserve(slot);
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 4; column++) {
        floats[at++] = (float) world.get(column, row);
      }
    }
    System.arraycopy(surface, 0, floats, at, surface.length);
  }

  /** The copies that belong to some of the nodes. */
  public Batch only(BitSet wanted) {
    Batch part = new Batch(shape, mirrored);
    for (int copy = 0; copy < count; copy++) {
      if (wanted.get(slots[copy])) {
        int at = part.reserve(slots[copy]);
        System.arraycopy(floats, copy * STRIDE, part.floats, at, STRIDE);
      }
    }
    return part;
  }

  /** A copy's vertices, in world space. */
  Stream<Vector3d> vertices(int copy) {
    float[] local = Primitives.of(shape).vertices();
    Matrix4d world = matrix(copy);
    return IntStream.iterate(0, at -> at < local.length, at -> at + Primitives.STRIDE)
        .mapToObj(
            at -> world.transformPosition(local[at], local[at + 1], local[at + 2], new Vector3d()));
  }

  /** The middles of the six faces of a copy's own box. */
  Stream<Vector3d> extremes(int copy) {
    Vector3dc own = Primitives.of(shape).reach();
    Matrix4d world = matrix(copy);
    return IntStream.range(0, 6)
        .mapToObj(i ->
            world.transformPosition(
                new Vector3d().setComponent(i % 3, i < 3 ? own.get(i) : -own.get(i - 3))));
  }

  Vector3d centre(int copy) {
    return new Vector3d(centre(copy, 0), centre(copy, 1), centre(copy, 2));
  }

  private Matrix4d matrix(int copy) {
    Matrix4d matrix = new Matrix4d();
    for (int i = 0; i < 12; i++) {
      matrix.set(i % 4, i / 4, floats[copy * STRIDE + i]);
    }
    return matrix;
  }

  double centre(int copy, int axis) {
    return floats[copy * STRIDE + axis * 4 + 3];
  }

  /** Half the size, along a world axis, of the box around a copy. */
  double reach(int copy, int axis) {
    Vector3dc own = Primitives.of(shape).reach();
    int row = copy * STRIDE + axis * 4;
    return Math.abs(floats[row]) * own.x()
        + Math.abs(floats[row + 1]) * own.y()
        + Math.abs(floats[row + 2]) * own.z();
  }

  void addTo(Bounds bounds) {
    for (int copy = 0; copy < count; copy++) {
      for (int axis = 0; axis < 3; axis++) {
        bounds.add(axis, centre(copy, axis), reach(copy, axis));
      }
    }
  }

  private int reserve(int slot) {
    if (count == slots.length) {
      slots = Arrays.copyOf(slots, Math.max(16, 2 * count));
      floats = Arrays.copyOf(floats, slots.length * STRIDE);
    }
    slots[count] = slot;
    return STRIDE * count++;
  }
}
