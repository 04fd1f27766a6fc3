package dev.sceneloft.workspace.geometry;

import dev.sceneloft.runtime.geometry.Heightfield;
import org.joml.Vector3dc;

/**
 * A way to shape or paint a terrain.
 *
 * @param radius in the terrain's own units
 * @param strength from 0 to 1
 * @param layer what it paints, from 0
 */
public record Brush(Action action, double radius, double strength, int layer) {
  /** At full strength, the middle rises this many radii a second. */
  private static final double RISE = 1;

  /** At full strength, it goes this many times the way to its aim in a second. */
  private static final double BLEND = 16;

  /** What it does. */
  public enum Action {
    RAISE,
    LOWER,
    SMOOTH,
    FLATTEN,
    PAINT
  }

  /**
   * Holds it over a point of the terrain's space for a moment.
   *
   * @param level the height that it flattens to
   */
  public Heightfield apply(Heightfield field, Vector3dc point, double level, double seconds) {
    double middleX = point.x() + field.half();
    double middleZ = point.z() + field.half();
    Heightfield.Heights effect =
        (x, z) -> {
          double left =
              Math.max(
                  0,
                  1
                      - ((x - middleX) * (x - middleX) + (z - middleZ) * (z - middleZ))
                          / (radius * radius));
          return left * left * strength * seconds;
        };
    // A wide brush smooths over a wider neighbourhood, or it would seem to do nothing.
    int reach = 1 + (int) (radius / 16);
    return field.with(
        (int) Math.floor(middleX - radius),
        (int) Math.floor(middleZ - radius),
        (int) Math.ceil(middleX + radius),
        (int) Math.ceil(middleZ + radius),
        (x, z) -> {
          double height = field.height(x, z);
          double amount = effect.at(x, z);
          return switch (action) {
            case RAISE -> height + amount * RISE * radius;
            case LOWER -> height - amount * RISE * radius;
            case SMOOTH -> blend(height, amount == 0 ? height : around(field, x, z, reach), amount);
            case FLATTEN -> blend(height, level, amount);
            case PAINT -> height;
          };
        },
        (x, z) ->
            action == Action.PAINT ? paint(field.paint(x, z), effect.at(x, z)) : field.paint(x, z));
  }

  private static double around(Heightfield field, int x, int z, int reach) {
    return (field.height(x - reach, z)
            + field.height(x + reach, z)
            + field.height(x, z - reach)
            + field.height(x, z + reach)
            + field.height(x, z - 1)
            + field.height(x, z + 1)
            + (double) field.height(x + 1, z)
            + field.height(x - 1, z))
        / 8;
  }

  private static double blend(double from, double to, double amount) {
    return from + (to - from) * Math.min(1, amount * BLEND);
  }

  /** The other layers give way, and this one takes what they leave. */
  private int paint(int old, double amount) {
    int shares = 0;
    int left = 0xff;
    for (int other = 0; other < Heightfield.LAYERS; other++) {
      int share =
          other == layer
              ? 0
              : Math.min(left, (int) blend((old >>> (Byte.SIZE * other)) & 0xff, 0, amount));
      shares |= share << (Byte.SIZE * other);
      left -= share;
    }
    return shares | (left << (Byte.SIZE * layer));
  }
}
