package dev.sceneloft.runtime.geometry;

import dev.sceneloft.runtime.model.Geometry;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** One square of a terrain. It also has the samples just around it, which its normals need. */
public final class Chunk {
  /** Cells along a side. */
  public static final int CELLS = 64;

  private static final int SIDE = CELLS + 3;

  /** The sample at its first corner. */
  final int left;

  final int top;
  private final int half;
  private final float[] heights;
  private final int[] paints;
  private final float low;
  private final float high;

  /** The history keeps many old chunks, and should not keep their triangles. */
  private volatile WeakReference<Geometry> geometry = new WeakReference<>(null);

  /** Its {@link ChunkSamples} as text, so that a save only compresses the chunks that changed. */
  private volatile SoftReference<String> encoded = new SoftReference<>(null);

  /** Some samples, corners included. */
  record Area(int fromX, int fromZ, int toX, int toZ) {}

  /** A copy of an old chunk, if there is one, with new values within an area. */
  Chunk(
      @Nullable Chunk old,
      int column,
      int row,
      int size,
      Area area,
      Heightfield.Heights newHeights,
      IntBinaryOperator newPaints) {
    left = column * CELLS;
    top = row * CELLS;
    half = size / 2;
    heights = old == null ? new float[SIDE * SIDE] : old.heights.clone();
    paints = old == null ? new int[SIDE * SIDE] : old.paints.clone();
    float least = Float.POSITIVE_INFINITY;
    float most = Float.NEGATIVE_INFINITY;
    for (int i = 0; i < heights.length; i++) {
      int x = Math.clamp(left + i % SIDE - 1L, 0, size - 1);
      int z = Math.clamp(top + i / SIDE - 1L, 0, size - 1);
      if (x >= area.fromX() && x <= area.toX() && z >= area.fromZ() && z <= area.toZ()) {
        heights[i] = (float) newHeights.at(x, z);
        paints[i] = newPaints.applyAsInt(x, z);
      }
      least = Math.min(least, heights[i]);
      most = Math.max(most, heights[i]);
    }
    low = least;
    high = most;
  }

  float height(int x, int z) {
    return heights[(z - top + 1) * SIDE + x - left + 1];
  }

  int paint(int x, int z) {
    return paints[(z - top + 1) * SIDE + x - left + 1];
  }

  boolean hasSamplesOf(Chunk other) {
    return equals(other)
        || (Arrays.equals(heights, other.heights) && Arrays.equals(paints, other.paints));
  }

  String encoded() {
    String known = encoded.get();
    if (known == null) {
      known =
          ChunkSamples.encode(this, ChunkSamples.areaOf(left / CELLS, top / CELLS, 2 * half + 1));
      setEncoded(known);
    }
    return known;
  }

  void setEncoded(String text) {
    encoded = new SoftReference<>(text);
  }

  /** From a point of the terrain's space to the box around it. */
  double distanceTo(Vector3dc point) {
    return !point.isFinite()
        ? 0
        : point.distance(
            Math.clamp(point.x(), left - half, left - half + CELLS),
            Math.clamp(point.y(), low, high),
            Math.clamp(point.z(), top - half, top - half + CELLS));
  }

  /** All its triangles, in the terrain's space. The vertex colors are the layers' shares. */
  public Geometry geometry() {
    Geometry known = geometry.get();
    if (known == null) {
      FloatBuffer out = FloatBuffer.allocate((CELLS + 1) * (CELLS + 1) * Geometry.STRIDE);
      Vector3f normal = new Vector3f();
      for (int z = top; z <= top + CELLS; z++) {
        for (int x = left; x <= left + CELLS; x++) {
          normal
              .set(height(x - 1, z) - height(x + 1, z), 2, height(x, z - 1) - height(x, z + 1))
              .normalize();
          out.put((float) (x - half))
              .put(height(x, z))
              .put((float) (z - half))
              .put(normal.x)
              .put(normal.y)
              .put(normal.z)
              .put((float) x)
              .put((float) z);
          for (int layer = 0; layer < Heightfield.LAYERS; layer++) {
            out.put((float) ((paint(x, z) >>> (Byte.SIZE * layer)) & 0xff) / 0xff);
          }
        }
      }
      known = new Geometry(out.array(), ChunkLod.FULL);
      geometry = new WeakReference<>(known);
    }
    return known;
  }
}
