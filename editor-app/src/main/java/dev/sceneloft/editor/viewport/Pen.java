package dev.sceneloft.editor.viewport;

import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.view.Viewpoint;
import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.scene.text.TextAlignment;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3dc;

/** The few shapes that the overlay is drawn with. */
public final class Pen {
  /** What goes behind a mark, so that it shows on any picture. */
  public static final Color SHADE = Color.web("#14161a", 0.6);

  /** For what is under the pointer, or being worked on. */
  public static final Color HIGHLIGHT = Color.web("#ffd84d");

  private static final double ARROW_LENGTH = 15;

  private final GraphicsContext canvas;

  Pen(GraphicsContext canvas) {
    this.canvas = canvas;
    canvas.setLineCap(StrokeLineCap.ROUND);
    canvas.setLineJoin(StrokeLineJoin.ROUND);
    canvas.setTextAlign(TextAlignment.CENTER);
    canvas.setTextBaseline(VPos.CENTER);
  }

  public void line(List<Vector2dc> points, Color color, double width) {
    trace(points);
    stroke(color, width);
  }

  /** What the camera sees of a line between two world points. */
  public void edge(Viewpoint view, Vector3dc from, Vector3dc to, Color color, double width) {
    List<Vector2dc> ends = view.project(from, to);
    if (!ends.isEmpty()) {
      line(ends, color, width);
    }
  }

  /** A line with a dark edge, which shows on any picture. */
  public void edgedLine(List<Vector2dc> points, Color color, double width) {
    line(points, SHADE, width + 2);
    stroke(color, width);
  }

  public void polygon(List<Vector2dc> corners, Color color, double opacity) {
    trace(corners);
    canvas.closePath();
    canvas.setFill(color.deriveColor(0, 1, 1, opacity));
    canvas.fill();
    stroke(color, 1);
  }

  public void rectangle(Vector2dc a, Vector2dc b, Color color, double opacity) {
    polygon(List.of(a, new Vector2d(b.x(), a.y()), b, new Vector2d(a.x(), b.y())), color, opacity);
  }

  /** An arrow's head at a point, coming from another. */
  public void head(Vector2dc from, Vector2dc tip, Color color) {
    Vector2d along = tip.sub(from, new Vector2d()).normalize(ARROW_LENGTH / 2);
    Vector2d across = new Vector2d(along).perpendicular().mul(0.7);
    Vector2d base = tip.sub(along, new Vector2d());
    polygon(
        List.of(
            tip.add(along, new Vector2d()),
            base.add(across, new Vector2d()),
            base.sub(across, new Vector2d())),
        color,
        1);
  }

  public void disc(Vector2dc centre, double radius, Color color) {
    canvas.setFill(color);
    canvas.fillOval(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
  }

  public void icon(Icon icon, Vector2dc centre, Color color) {
    canvas.save();
    canvas.translate(centre.x() - Icon.SIZE / 2.0, centre.y() - Icon.SIZE / 2.0);
    canvas.beginPath();
    canvas.appendSVGPath(icon.path());
    stroke(color, 1.3);
    canvas.restore();
  }

  public void text(String text, Vector2dc centre, Color color, Font font) {
    canvas.setFont(font);
    canvas.setFill(color);
    canvas.fillText(text, centre.x(), centre.y());
  }

  /** Text on a dark plate. If its point is in the view, so is all of it. */
  public void label(String text, Vector2dc point, Color color, double size) {
    Text measure = new Text(text);
    measure.setFont(Font.font(size));
    double width = measure.getLayoutBounds().getWidth() + size;
    double room = canvas.getCanvas().getWidth();
    Vector2d centre = new Vector2d(point);
    if (centre.x >= 0 && centre.x <= room && width < room) {
      centre.x = Math.clamp(centre.x, width / 2, room - width / 2);
    }
    canvas.setFill(SHADE.deriveColor(0, 1, 1, 1.4));
    canvas.fillRoundRect(centre.x() - width / 2, centre.y() - 0.8 * size, width, 1.6 * size, 8, 8);
    text(text, centre, color, measure.getFont());
  }

  private void trace(List<Vector2dc> points) {
    canvas.beginPath();
    canvas.moveTo(points.getFirst().x(), points.getFirst().y());
    points.forEach(point -> canvas.lineTo(point.x(), point.y()));
  }

  private void stroke(Color color, double width) {
    canvas.setStroke(color);
    canvas.setLineWidth(width);
    canvas.stroke();
  }
}
