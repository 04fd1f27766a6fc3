package dev.sceneloft.runtime.value;

import java.math.BigDecimal;

/** Spells and rounds numbers the same way in files and on screen. */
public final class Numbers {
  private static final double MAX_EXACT = 1e15;

  private Numbers() {}

  /** The shortest text that reads back as the same double. */
  public static String text(double value) {
    if (value == Math.rint(value) && Math.abs(value) < MAX_EXACT) {
      return Long.toString((long) value);
    }
    String text = Double.toString(value);
    return text.indexOf('E') < 0 || Math.abs(value) < 1e-7 || Math.abs(value) >= MAX_EXACT
        ? text
        : new BigDecimal(text).stripTrailingZeros().toPlainString();
  }

  /** Rounds away the noise that matrix arithmetic leaves in the last digits. */
  public static double round(double value, int decimals) {
    double scale = Math.powExact(10L, decimals);
    return Math.abs(value) * scale < MAX_EXACT ? Math.rint(value * scale) / scale : value;
  }
}
