package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.view.Viewpoint;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;

/** One end of an axis in the corner widget. A click on it looks from that side. */
record AxisKnob(int axis, int sign, Vector2dc at, double depth) {
  private static final double RADIUS = 8;
  private static final double DISC_RADIUS = 42;

  private static final double ARM = 30;
  private static final double MARGIN = 50;

  /** A narrower view has no room for the widget beside a floating bar. */
  private static final double ROOMY_WIDTH = 620;

  /** A lower view has no room for the sun's dial below the widget. */
  private static final double ROOMY_HEIGHT = 240;

  private static final double SMALL_SCALE = 0.7;

  static boolean isCramped(Viewpoint view) {
    return view.width() < ROOMY_WIDTH || view.height() < ROOMY_HEIGHT;
  }

  static double scale(Viewpoint view) {
    return isCramped(view) ? SMALL_SCALE : 1;
  }

  /** In a cramped view it is at the bottom, out of the way of the floating bars. */
  static Vector2d centre(Viewpoint view) {
    double margin = MARGIN * scale(view);
    return new Vector2d(view.width() - margin, isCramped(view) ? view.height() - margin : margin);
  }

  static double radius(Viewpoint view) {
    return RADIUS * scale(view);
  }

  /** That of the whole widget. */
  static double discRadius(Viewpoint view) {
    return DISC_RADIUS * scale(view);
  }

  /** The farthest first. */
  static List<AxisKnob> in(Viewpoint view) {
    double arm = ARM * scale(view);
    return IntStream.range(0, 6)
        .mapToObj(i -> {
          int sign = i < 3 ? 1 : -1;
          Vector3d seen =
              view.orientation().transformTranspose(new Vector3d().setComponent(i % 3, sign));
          return new AxisKnob(i % 3, sign, centre(view).add(arm * seen.x, -arm * seen.y), seen.z);
        })
        .sorted(Comparator.comparingDouble(AxisKnob::depth))
        .toList();
  }

  Vector3d direction() {
    return new Vector3d().setComponent(axis, sign);
  }
}
