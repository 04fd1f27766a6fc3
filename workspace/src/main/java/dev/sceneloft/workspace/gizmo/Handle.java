package dev.sceneloft.workspace.gizmo;

import java.util.List;
import org.joml.Intersectiond;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A part of the gizmo that can be dragged, as it lies on the screen.
 *
 * @param axis the axis that it follows, turns about or stands across; -1 for one in the middle
 */
public record Handle(Grip grip, int axis, List<Vector2dc> points) {
  /** The kinds of handle. Where two overlap, the earlier is taken. */
  public enum Grip {
    FREE(Tool.MOVE),
    EVEN(Tool.SCALE),
    STRETCH(Tool.SCALE),
    PLANE(Tool.MOVE),
    ARROW(Tool.MOVE),
    RING(Tool.ROTATE);

    private final Tool tool;

    Grip(Tool tool) {
      this.tool = tool;
    }

    public Tool tool() {
      return tool;
    }
  }

  /** Whether it is the same part of another gizmo. */
  public boolean isLike(@Nullable Handle other) {
    return other != null && grip == other.grip && axis == other.axis;
  }

  double distanceTo(double x, double y) {
    if (grip == Grip.PLANE) {
      return Intersectiond.testPointTriangle(
                  x,
                  y,
                  points.get(0).x(),
                  points.get(0).y(),
                  points.get(1).x(),
                  points.get(1).y(),
                  points.get(2).x(),
                  points.get(2).y())
              || Intersectiond.testPointTriangle(
                  x,
                  y,
                  points.get(0).x(),
                  points.get(0).y(),
                  points.get(2).x(),
                  points.get(2).y(),
                  points.get(3).x(),
                  points.get(3).y())
          ? 0
          : Double.POSITIVE_INFINITY;
    }
    return distance(points, x, y);
  }

  /** How far a point of the screen is from a line through some others. */
  public static double distance(List<Vector2dc> line, double x, double y) {
    double nearest = line.isEmpty() ? Double.POSITIVE_INFINITY : line.getFirst().distance(x, y);
    for (int i = 1; i < line.size(); i++) {
      Vector2dc a = line.get(i - 1);
      Vector2dc b = line.get(i);
      double distance =
          Intersectiond.findClosestPointOnLineSegment(
                  a.x(), a.y(), 0, b.x(), b.y(), 0, x, y, 0, new Vector3d())
              .distance(x, y, 0);
      nearest = distance < nearest ? distance : nearest;
    }
    return nearest;
  }
}
