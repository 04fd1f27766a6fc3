package dev.sceneloft.editor.geometry;

import dev.sceneloft.editor.viewport.Pen;
import dev.sceneloft.runtime.view.Viewpoint;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What the shape tools draw at places in the world. */
public final class Marks {
  private static final int RING_POINTS = 64;

  private Marks() {}

  static void dot(Pen pen, Viewpoint view, Vector3dc point) {
    Vector2d at = view.project(point);
    if (at != null) {
      pen.disc(at, 5.5, Pen.SHADE);
      pen.disc(at, 4, Pen.HIGHLIGHT);
    }
  }

  /** A label that lies so many pixels below its point. */
  public static void label(
      Pen pen, Viewpoint view, Vector3dc point, double below, String text, Color color) {
    Vector2d at = view.project(point);
    if (at != null) {
      pen.label(text, at.add(0, below), color, 12);
    }
  }

  /** Nothing is drawn of one that reaches behind the camera. */
  static void polygon(
      Pen pen, Viewpoint view, List<Vector3d> corners, Color color, double opacity) {
    List<Vector2dc> seen = project(view, corners.stream());
    if (seen.size() == corners.size()) {
      pen.polygon(seen, color, opacity);
    }
  }

  /** A brush's ring. {@code place} takes each offset from its middle into the world. */
  public static void ring(
      Pen pen, Viewpoint view, double radius, UnaryOperator<Vector3d> place, double width) {
    List<Vector2dc> ring =
        project(
            view,
            IntStream.rangeClosed(0, RING_POINTS)
                .mapToObj(i ->
                    place.apply(new Vector3d(radius, 0, 0).rotateY(Math.TAU * i / RING_POINTS))));
    if (!ring.isEmpty()) {
      pen.edgedLine(ring, Pen.HIGHLIGHT, width);
    }
  }

  private static List<Vector2dc> project(Viewpoint view, Stream<Vector3d> points) {
    return points.<Vector2dc>flatMap(point -> Stream.ofNullable(view.project(point))).toList();
  }
}
