package dev.sceneloft.runtime.geometry;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3dc;

/**
 * Which of a chunk's vertices are drawn. A far chunk uses every second one, or fourth, and so on.
 * Along an edge it uses no more than its neighbour does, so no crack opens between them.
 */
public final class ChunkLod {
  private static final int MAX_STRIDE = 16;

  /** Within this many units, every triangle is drawn. */
  private static final double NEAR = 64;

  private static final Map<List<Integer>, int[]> KNOWN = new ConcurrentHashMap<>();

  static final int[] FULL = indices(List.of(1, 1, 1, 1, 1));

  private ChunkLod() {}

  /** A chunk's triangles for an eye in the terrain's space. Equal ones are the very same array. */
  public static int[] of(Heightfield field, Chunk chunk, Vector3dc eye) {
    int column = chunk.left / Chunk.CELLS;
    int row = chunk.top / Chunk.CELLS;
    int own = step(chunk, eye);
    return indices(
        Stream.of(
                chunk,
                field.chunk(column - 1, row),
                field.chunk(column + 1, row),
                field.chunk(column, row - 1),
                field.chunk(column, row + 1))
            .map(each -> Math.max(own, step(each, eye)))
            .toList());
  }

  private static int step(Chunk chunk, Vector3dc eye) {
    return Integer.highestOneBit(
        Math.clamp((long) (2 * chunk.distanceTo(eye) / NEAR), 1, MAX_STRIDE));
  }

  /** {@code steps} are its own, and then those along its left, right, top and bottom edges. */
  private static int[] indices(List<Integer> steps) {
    return KNOWN.computeIfAbsent(
        steps,
        _ -> {
          int step = steps.getFirst();
          IntBinaryOperator vertex =
              (x, z) -> {
                int down = x == 0 ? steps.get(1) : x == Chunk.CELLS ? steps.get(2) : 1;
                int along = z == 0 ? steps.get(3) : z == Chunk.CELLS ? steps.get(4) : 1;
                return (z - z % down) * (Chunk.CELLS + 1) + x - x % along;
              };
          IntStream.Builder out = IntStream.builder();
          for (int z = 0; z < Chunk.CELLS; z += step) {
            for (int x = 0; x < Chunk.CELLS; x += step) {
              int right = vertex.applyAsInt(x + step, z);
              int below = vertex.applyAsInt(x, z + step);
              add(out, vertex.applyAsInt(x, z), below, right);
              add(out, right, below, vertex.applyAsInt(x + step, z + step));
            }
          }
          return out.build().toArray();
        });
  }

  private static void add(IntStream.Builder out, int a, int b, int c) {
    if (a != b && b != c && c != a) {
      out.add(a).add(b).add(c);
    }
  }
}
