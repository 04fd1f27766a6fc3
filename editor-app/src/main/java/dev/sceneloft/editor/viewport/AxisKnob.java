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
  static final double RADIUS = 8;

  private static final double ARM = 30;
  private static final double MARGIN = 50;

  static Vector2d centre(Viewpoint view) {
    return new Vector2d(view.width() - MARGIN, MARGIN);
  }

  /** The farthest first. */
  static List<AxisKnob> in(Viewpoint view) {
    return IntStream.range(0, 6)
        .mapToObj(i -> {
          int sign = i < 3 ? 1 : -1;
          Vector3d seen =
              view.orientation().transformTranspose(new Vector3d().setComponent(i % 3, sign));
          return new AxisKnob(i % 3, sign, centre(view).add(ARM * seen.x, -ARM * seen.y), seen.z);
        })
        .sorted(Comparator.comparingDouble(AxisKnob::depth))
        .toList();
  }

  Vector3d direction() {
    return new Vector3d().setComponent(axis, sign);
  }
}
