package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.model.Geometry;
import dev.sceneloft.runtime.value.Colors;
import dev.sceneloft.runtime.value.Vec3;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The instances of some triangles that one call can draw. Mirrored ones wind the other way. */
public final class Batch {
  /** Floats per instance: three rows of its matrix, then its linear color and its glow. */
  public static final int STRIDE = 16;

  /** Past this, floats overflow on their way to the screen. */
  private static final double MAX_MAGNITUDE = 1e30;

  /** What is farther out than this does not count towards the bounds of the scene. */
  private static final double MAX_BOUNDED_DISTANCE = 1e9;

  private final Geometry geometry;
  private final @Nullable Surface surface;
  private final boolean mirrored;
  private final @Nullable LevelOfDetail levelOfDetail;
  private final double drawDistance;
  private float[] floats = new float[0];
  private int[] slots = new int[0];
  private int count;

  Batch(
      Geometry geometry,
      @Nullable Surface surface,
      boolean mirrored,
      @Nullable LevelOfDetail levelOfDetail,
      double drawDistance) {
    this.drawDistance = drawDistance;
    this.levelOfDetail = levelOfDetail;
    this.geometry = geometry;
    this.surface = surface;
    this.mirrored = mirrored;
  }

  static float[] tintOf(Vec3 color, double glow) {
    Vec3 light = Colors.linear(color);
    return new float[] {(float) light.x(), (float) light.y(), (float) light.z(), (float) glow};
  }

  public Geometry geometry() {
    return geometry;
  }

  /** Instances that are farther from the eye are not drawn. */
  public double drawDistance() {
    return drawDistance;
  }

  /** Whether its instances are strewn by the thousand, as only those have a draw distance. */
  public boolean isScattered() {
    return Double.isFinite(drawDistance);
  }

  float[] tint(int instance) {
    return Arrays.copyOfRange(floats, instance * STRIDE + 12, (instance + 1) * STRIDE);
  }

  /** Whether each instance must be drawn by itself. */
  public boolean isDrawnSingly() {
    return levelOfDetail != null || blends();
  }

  /** The indices to draw of an instance for an eye, or null for all of the geometry's. */
  public int @Nullable [] detail(int instance, Vec3 eye) {
    return levelOfDetail == null
        ? null
        : levelOfDetail.indices(matrix(instance).invertAffine().transformPosition(eye.toVector()));
  }

  /** Null for a plain, matte color. */
  public @Nullable Surface surface() {
    return surface;
  }

  public boolean isMirrored() {
    return mirrored;
  }

  public boolean isDoubleSided() {
    return surface != null && surface.material().doubleSided();
  }

  public boolean blends() {
    return surface != null && surface.blends();
  }

  public int count() {
    return count;
  }

  /** The first {@code count() * STRIDE} are in use. */
  public FloatBuffer floats() {
    return FloatBuffer.wrap(floats, 0, count * STRIDE).asReadOnlyBuffer();
  }

  public int slot(int instance) {
    return slots[instance];
  }

  /** An instance that floats cannot hold is left out: it would spoil the bounds that it shares. */
  void add(int slot, Matrix4d world, float[] tint) {
    int at = reserve(slot);
    double size = 0;
    for (int row = 0; row < 3; row++) {
      for (int column = 0; column < 4; column++) {
        floats[at] = (float) world.get(column, row);
        size += Math.abs(floats[at++]);
      }
    }
    System.arraycopy(tint, 0, floats, at, tint.length);
    if (!(size < MAX_MAGNITUDE)) {
      count--;
    }
  }

  /** The instances that belong to some of the nodes. */
  public Batch only(BitSet wanted) {
    Batch part = new Batch(geometry, surface, mirrored, levelOfDetail, drawDistance);
    for (int instance = 0; instance < count; instance++) {
      if (wanted.get(slots[instance])) {
        int at = part.reserve(slots[instance]);
        System.arraycopy(floats, instance * STRIDE, part.floats, at, STRIDE);
      }
    }
    return part;
  }

  /** An instance's vertices, in world space. */
  public Stream<Vector3d> vertices(int instance) {
    Matrix4d world = matrix(instance);
    return IntStream.range(0, geometry.size())
        .mapToObj(vertex -> world.transformPosition(geometry.position(vertex)));
  }

  /** The middles of the six faces of an instance's own box. */
  public Stream<Vector3d> extremes(int instance) {
    Vector3dc own = geometry.halfExtents();
    Matrix4d world = matrix(instance);
    return IntStream.range(0, 6)
        .mapToObj(i ->
            world.transformPosition(
                new Vector3d()
                    .setComponent(i % 3, i < 3 ? own.get(i) : -own.get(i - 3))
                    .add(geometry.centre())));
  }

  public Vector3d centre(int instance) {
    return new Vector3d(centre(instance, 0), centre(instance, 1), centre(instance, 2));
  }

  public Matrix4d matrix(int instance) {
    Matrix4d matrix = new Matrix4d();
    for (int i = 0; i < 12; i++) {
      matrix.set(i % 4, i / 4, floats[instance * STRIDE + i]);
    }
    return matrix;
  }

  public double centre(int instance, int axis) {
    Vector3dc own = geometry.centre();
    int row = instance * STRIDE + axis * 4;
    return floats[row] * own.x()
        + floats[row + 1] * own.y()
        + floats[row + 2] * own.z()
        + floats[row + 3];
  }

  /** Half the size, along a world axis, of the box around an instance. */
  public double halfExtent(int instance, int axis) {
    Vector3dc own = geometry.halfExtents();
    int row = instance * STRIDE + axis * 4;
    return Math.abs(floats[row]) * own.x()
        + Math.abs(floats[row + 1]) * own.y()
        + Math.abs(floats[row + 2]) * own.z();
  }

  /** Grows a box to hold the instances from one index up to another. */
  public Bounds addTo(Bounds bounds, int from, int to) {
    for (int instance = from; instance < to; instance++) {
      for (int axis = 0; axis < 3; axis++) {
        bounds.add(axis, centre(instance, axis), halfExtent(instance, axis));
      }
    }
    return bounds;
  }

  /** Grows a box to hold the instances that are not absurdly far away. */
  void addNearTo(Bounds bounds) {
    for (int instance = 0; instance < count; instance++) {
      double farthest = 0;
      for (int axis = 0; axis < 3; axis++) {
        farthest =
            Math.max(farthest, Math.abs(centre(instance, axis)) + halfExtent(instance, axis));
      }
      if (farthest < MAX_BOUNDED_DISTANCE) {
        addTo(bounds, instance, instance + 1);
      }
    }
  }

  void makeRoom(int more) {
    if (count + more > slots.length) {
      slots = Arrays.copyOf(slots, Math.max(count + more, 2 * count));
      floats = Arrays.copyOf(floats, slots.length * STRIDE);
    }
  }

  private int reserve(int slot) {
    makeRoom(1);
    slots[count] = slot;
    return STRIDE * count++;
  }
}
