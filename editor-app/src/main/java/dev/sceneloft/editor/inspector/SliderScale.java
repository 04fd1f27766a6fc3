package dev.sceneloft.editor.inspector;

import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;

/**
 * Where a number lies along its slider, from 0 to 1. A wide range gives more of the track to its
 * small values, which are the ones in use.
 */
record SliderScale(Kind.Scalar range) {
  private static final MathContext DIGITS = new MathContext(2);

  static boolean suits(Kind.Scalar range) {
    return Double.isFinite(range.max() - range.min()) && range.max() > range.min();
  }

  double positionOf(double value) {
    return Math.pow(Math.clamp((value - range.min()) / span(), 0, 1), 1.0 / power());
  }

  /** A round number, as one would type it. */
  double valueAt(double position) {
    double exact = range.min() + span() * Math.pow(position, power());
    if (position <= 0 || position >= 1) {
      return position <= 0 ? range.min() : range.max();
    } else if (span() >= 100) {
      exact = Math.rint(exact);
    }
    double step = Math.pow(10, Math.floor(Math.log10(span())) - 2);
    return range.clamp(
        power() == 1
            ? Numbers.round(Math.rint(exact / step) * step, 9)
            : Numbers.round(BigDecimal.valueOf(exact).round(DIGITS).doubleValue(), 4));
  }

  private double span() {
    return range.max() - range.min();
  }

  private int power() {
    if (range.min() < 0 || range.unit().equals("°")) {
      return 1;
    }
    // Fog that halves the view in a metre is at the far end of any use.
    return span() > 200 || range.unit().equals("/m") ? 3 : span() > 5 ? 2 : 1;
  }
}
