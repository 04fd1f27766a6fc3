package dev.sceneloft.runtime.geometry;

import dev.sceneloft.runtime.value.Numbers;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.List;

/** Puts into words where one terrain differs from another of its size, and what it has there. */
final class TerrainDifference {
  private final IntSummaryStatistics xs = new IntSummaryStatistics();
  private final IntSummaryStatistics zs = new IntSummaryStatistics();
  private final DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
  private final long[] shares = new long[Heightfield.LAYERS];
  private long painted;

  TerrainDifference(Heightfield field, Heightfield other) {
    for (int z = 0; z < field.size(); z++) {
      for (int x = 0; x < field.size(); x++) {
        compare(field, other, x, z);
      }
    }
  }

  /** Places are in the terrain's own space. */
  String describe() {
    List<String> parts = new ArrayList<>();
    if (heights.getCount() > 0) {
      parts.add(range(heights.getMin(), heights.getMax()) + " m high");
    }
    for (int layer = 0; layer < shares.length; layer++) {
      if (shares[layer] > 0) {
        parts.add(
            "layer "
                + (layer + 1)
                + " "
                + Math.round(100.0 * shares[layer] / Heightfield.FIRST_LAYER / painted)
                + "%");
      }
    }
    return String.join(", ", parts)
        + " on "
        + xs.getCount()
        + " m² at x "
        + range(xs.getMin(), xs.getMax())
        + ", z "
        + range(zs.getMin(), zs.getMax());
  }

  private void compare(Heightfield field, Heightfield other, int x, int z) {
    boolean inHeight = field.height(x, z) != other.height(x, z);
    boolean inPaint = field.paint(x, z) != other.paint(x, z);
    if (inHeight || inPaint) {
      xs.accept(x - field.half());
      zs.accept(z - field.half());
    }
    if (inHeight) {
      heights.accept(field.height(x, z));
    }
    if (inPaint) {
      painted++;
      for (int layer = 0; layer < shares.length; layer++) {
        shares[layer] += (field.paint(x, z) >>> (Byte.SIZE * layer)) & Heightfield.FIRST_LAYER;
      }
    }
  }

  private static String range(double least, double most) {
    String from = Numbers.text(Numbers.round(least, 2));
    String to = Numbers.text(Numbers.round(most, 2));
    return from.equals(to) ? from : from + " to " + to;
  }
}
