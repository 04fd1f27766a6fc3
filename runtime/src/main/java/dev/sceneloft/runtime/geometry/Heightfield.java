package dev.sceneloft.runtime.geometry;

import dev.sceneloft.runtime.solid.HeightGrid;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Paintable;
import dev.sceneloft.runtime.value.Value;
import java.util.function.DoublePredicate;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A terrain: a square of samples one unit apart around its origin, each with a height and the
 * shares of four layers. It is cut into chunks, which an edited version shares as far as they are
 * the same.
 */
public final class Heightfield implements GeometryData, HeightGrid, Paintable {
  public static final String SUFFIX = ".terrain.json";

  /** Samples along a side. */
  public static final int MAX_SIZE = 2049;

  public static final int LAYERS = 4;

  /** A layer's share is one byte of a paint, the first layer's lowest. */
  public static final int FIRST_LAYER = 0xff;

  /** What a Terrain with no geometry of its own is. */
  public static final Heightfield DEFAULT = of(129, (_, _) -> 0, (_, _) -> FIRST_LAYER);

  private static final float MAX_HEIGHT = 10_000;

  private final int chunksPerSide;
  private final Chunk[] chunks;

  /** A height for each sample. */
  @FunctionalInterface
  public interface Heights {
    double at(int x, int z);
  }

  private Heightfield(int chunksPerSide, Chunk[] chunks) {
    this.chunksPerSide = chunksPerSide;
    this.chunks = chunks;
  }

  /** {@code size} is one more than a multiple of {@link Chunk#CELLS}. */
  public static Heightfield of(int size, Heights heights, IntBinaryOperator paints) {
    if (size != fit(size)) {
      throw new IllegalArgumentException("a terrain cannot be " + size + " samples across");
    }
    int chunksPerSide = size / Chunk.CELLS;
    return new Heightfield(chunksPerSide, new Chunk[chunksPerSide * chunksPerSide])
        .with(0, 0, size - 1, size - 1, heights, paints);
  }

  /** The nearest size that a terrain can have. */
  public static int fit(int samples) {
    return Chunk.CELLS
            * Math.clamp(Math.round((samples - 1.0) / Chunk.CELLS), 1, MAX_SIZE / Chunk.CELLS)
        + 1;
  }

  @Override
  public int size() {
    return chunksPerSide * Chunk.CELLS + 1;
  }

  /** From its origin to an edge. */
  public int half() {
    return size() / 2;
  }

  public int chunksPerSide() {
    return chunksPerSide;
  }

  public Chunk chunk(int column, int row) {
    return chunks[
        Math.clamp(row, 0, chunksPerSide - 1) * chunksPerSide
            + Math.clamp(column, 0, chunksPerSide - 1)];
  }

  /** Beyond an edge, that of the edge. */
  @Override
  public float height(int x, int z) {
    return chunk(x / Chunk.CELLS, z / Chunk.CELLS).height(inside(x), inside(z));
  }

  public int paint(int x, int z) {
    return chunk(x / Chunk.CELLS, z / Chunk.CELLS).paint(inside(x), inside(z));
  }

  /** The height of its triangles at a point of its own space. */
  public double heightAt(double x, double z) {
    int column = (int) Math.floor(x + half());
    int row = (int) Math.floor(z + half());
    double u = x + half() - column;
    double v = z + half() - row;
    double right = height(column + 1, row);
    double below = height(column, row + 1);
    return u + v <= 1
        ? height(column, row) * (1 - u - v) + right * u + below * v
        : height(column + 1, row + 1) * (u + v - 1) + right * (1 - v) + below * (1 - u);
  }

  /** Where a ray in its own space first goes under it, or null. */
  public @Nullable Vector3d raycast(Vector3dc origin, Vector3dc direction) {
    Vector3d unit = direction.normalize(new Vector3d());
    Vector2d range = new Vector2d();
    if (!Intersectiond.intersectRayAab(
        origin,
        unit,
        new Vector3d(-half(), -MAX_HEIGHT, -half()),
        new Vector3d(half(), MAX_HEIGHT, half()),
        range)) {
      return null;
    }
    DoublePredicate isAbove =
        at ->
            origin.y() + at * unit.y > heightAt(origin.x() + at * unit.x, origin.z() + at * unit.z);
    double step = Math.min(0.25 / Math.hypot(unit.x, unit.z), 4 * MAX_HEIGHT);
    for (double from = Math.max(0, range.x); from < range.y; from += step) {
      double near = from;
      double far = Math.min(from + step, range.y);
      if (isAbove.test(near) && !isAbove.test(far)) {
        for (int i = 0; i < 40; i++) {
          double middle = (near + far) / 2;
          near = isAbove.test(middle) ? middle : near;
          far = near == middle ? far : middle;
        }
        return unit.mul(far).add(origin);
      }
    }
    return null;
  }

  /** A version with new values for the samples of a rectangle, corners included. */
  public Heightfield with(
      int fromX, int fromZ, int toX, int toZ, Heights heights, IntBinaryOperator paints) {
    Chunk[] next = chunks.clone();
    Heights bounded =
        (x, z) -> {
          double height = heights.at(x, z);
          if (Double.isNaN(height)) {
            throw new IllegalArgumentException("a height is not a number");
          }
          return Math.clamp(height, -MAX_HEIGHT, MAX_HEIGHT);
        };
    // A chunk also has the samples just around it.
    for (int row = Math.max(0, (fromZ - 2) / Chunk.CELLS);
        row <= Math.min(chunksPerSide - 1, (toZ + 1) / Chunk.CELLS);
        row++) {
      for (int column = Math.max(0, (fromX - 2) / Chunk.CELLS);
          column <= Math.min(chunksPerSide - 1, (toX + 1) / Chunk.CELLS);
          column++) {
        next[row * chunksPerSide + column] =
            new Chunk(
                chunks[row * chunksPerSide + column],
                column,
                row,
                size(),
                new Chunk.Area(fromX, fromZ, toX, toZ),
                bounded,
                paints);
      }
    }
    return new Heightfield(chunksPerSide, next);
  }

  /** At another size, around the same middle: cut off, or with its edges drawn out. */
  public Heightfield resized(int samples) {
    int shift = half() - samples / 2;
    return of(
        samples, (x, z) -> height(x + shift, z + shift), (x, z) -> paint(x + shift, z + shift));
  }

  private int inside(int sample) {
    return Math.clamp(sample, 0, size() - 1);
  }

  @Override
  public Fields toJson() {
    return TerrainCodec.encode(this);
  }

  @Override
  public String summary() {
    return "a terrain of " + (size() - 1) + " × " + (size() - 1) + " cells";
  }

  @Override
  public String summaryAgainst(Embedded other) {
    return other instanceof Heightfield field && field.size() == size() && !equals(field)
        ? new TerrainDifference(this, field).describe()
        : summary();
  }

  @Override
  public Heightfield blank() {
    return DEFAULT;
  }

  /** Sample by sample, unless it has been resized. */
  @Override
  public @Nullable Fields strokeTo(@Nullable Value other) {
    TerrainPatch patch = TerrainPatch.between(this, other);
    return patch == null ? null : patch.json();
  }

  @Override
  public Heightfield withStroke(Fields stroke, boolean overwrites) {
    return new TerrainPatch(stroke).applyTo(this, overwrites);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof Heightfield field
            && chunksPerSide == field.chunksPerSide
            && IntStream.range(0, chunks.length)
                .allMatch(i -> chunks[i].hasSamplesOf(field.chunks[i])));
  }

  /** Hashing millions of samples would cost more than the few comparisons that it saves. */
  @Override
  public int hashCode() {
    return chunksPerSide;
  }
}
