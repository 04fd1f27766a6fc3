package dev.sceneloft.runtime.lua;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers to text and back, as C does it. */
final class NumberText {
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
  private static final Pattern HEX =
      Pattern.compile(
          "[-+]?0[xX](\\p{XDigit}++\\.?+\\p{XDigit}*+|\\.\\p{XDigit}++)([pP][-+]?\\d++)?");
  private static final int LUA_DIGITS = 14;

  private NumberText() {}

  /** As {@code tostring}: C's {@code %.14g}. */
  static String spell(double value) {
    if (!Double.isFinite(value)) {
      return (value < 0 ? "-" : "") + nonFinite(value);
    }
    if (value == Math.rint(value) && Math.abs(value) < 1e14) {
      return Long.toString((long) value);
    }
    return (value < 0 ? "-" : "") + general(Math.abs(value), LUA_DIGITS, false);
  }

  /** As {@code tonumber}, with NaN for text that is no number. */
  static double parse(String text) {
    String bare = text.strip();
    if (DECIMAL.matcher(bare).matches()) {
      return Double.parseDouble(bare);
    }
    Matcher hex = HEX.matcher(bare);
    return hex.matches()
        ? Double.parseDouble(hex.group(2) == null ? bare + "p0" : bare)
        : Double.NaN;
  }

  static String nonFinite(double value) {
    return Double.isNaN(value) ? "nan" : "inf";
  }

  /** {@code %f} of a finite number that is not negative. */
  static String fixed(double value, int decimals) {
    return new BigDecimal(value).setScale(decimals, RoundingMode.HALF_EVEN).toPlainString();
  }

  /** {@code %e}. */
  static String scientific(double value, int decimals) {
    BigDecimal rounded = round(value, decimals + 1);
    int exponent = exponent(rounded);
    return rounded
            .movePointLeft(exponent)
            .setScale(decimals, RoundingMode.UNNECESSARY)
            .toPlainString()
        + (exponent < 0 ? "e-" : "e+")
        + (Math.abs(exponent) < 10 ? "0" : "")
        + Math.abs(exponent);
  }

  /** {@code %g}. */
  static String general(double value, int digits, boolean keepZeros) {
    BigDecimal rounded = round(value, digits);
    int exponent = exponent(rounded);
    int shown = keepZeros ? digits : rounded.stripTrailingZeros().precision();
    return exponent < -4 || exponent >= digits
        ? scientific(value, shown - 1)
        : rounded
            .setScale(Math.max(0, shown - 1 - exponent), RoundingMode.UNNECESSARY)
            .toPlainString();
  }

  private static BigDecimal round(double value, int digits) {
    return new BigDecimal(value).round(new MathContext(digits, RoundingMode.HALF_EVEN));
  }

  private static int exponent(BigDecimal value) {
    return value.signum() == 0 ? 0 : value.precision() - value.scale() - 1;
  }
}
