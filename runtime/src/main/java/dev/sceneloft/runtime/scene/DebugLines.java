package dev.sceneloft.runtime.scene;

import dev.sceneloft.runtime.value.Vec3;
import java.util.ArrayList;
import java.util.List;

/** Debug drawing, as lines. */
public final class DebugLines {
  /** More lines than this are dropped. */
  public static final int MAX_LINES = 100_000;

  private static final int CIRCLE_SEGMENTS = 24;

  private final List<DebugLine> lines = new ArrayList<>();

  public void line(Vec3 from, Vec3 to, Vec3 color) {
    if (lines.size() < MAX_LINES) {
      lines.add(new DebugLine(from, to, color));
    }
  }

  /** Three circles. */
  public void sphere(Vec3 centre, double radius, Vec3 color) {
    for (int axis = 0; axis < 3; axis++) {
      for (int i = 0; i < CIRCLE_SEGMENTS; i++) {
        line(onCircle(centre, radius, axis, i), onCircle(centre, radius, axis, i + 1), color);
      }
    }
  }

  /** A small cross. */
  public void point(Vec3 centre, double size, Vec3 color) {
    for (int axis = 0; axis < 3; axis++) {
      line(shifted(centre, axis, -size / 2), shifted(centre, axis, size / 2), color);
    }
  }

  public List<DebugLine> lines() {
    return List.copyOf(lines);
  }

  public void clear() {
    lines.clear();
  }

  private static Vec3 onCircle(Vec3 centre, double radius, int axis, int step) {
    double angle = Math.TAU * step / CIRCLE_SEGMENTS;
    return shifted(
        shifted(centre, axis, radius * Math.cos(angle)), (axis + 1) % 3, radius * Math.sin(angle));
  }

  private static Vec3 shifted(Vec3 point, int axis, double by) {
    return point.with(axis, point.get(axis) + by);
  }
}
