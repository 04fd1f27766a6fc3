package dev.sceneloft.editor.viewport;

import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.render.Shot;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.gizmo.Gizmo;
import dev.sceneloft.workspace.gizmo.Tool;
import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Draws the gizmo, the markers and the axis widget over the picture, sharp at any scale. */
final class Overlay extends Canvas {
  private static final List<Color> AXIS_COLORS =
      List.of(
          Color.web("#f0555c"), Color.web("#86d13f"), Color.web("#4b93ff"), Color.web("#f2f2f2"));
  private static final Color HOT = Color.web("#ffd84d");
  private static final Color SELECTED = Color.web("#ff9e26");
  private static final Color SHADE = Color.web("#14161a", 0.6);
  private static final double ARROW_LENGTH = 15;

  private final GraphicsContext pen = getGraphicsContext2D();

  void draw(ViewState state, Selection selection) {
    pen.clearRect(0, 0, getWidth(), getHeight());
    Shot shot = state.shown;
    if (shot == null) {
      return;
    }
    pen.setLineCap(StrokeLineCap.ROUND);
    pen.setLineJoin(StrokeLineJoin.ROUND);
    Marker.in(shot).forEach(marker -> drawMarker(marker, selection.contains(marker.slot())));
    Gizmo gizmo = state.gizmo();
    if (gizmo != null) {
      gizmo
          .handles()
          .forEach(handle ->
              drawHandle(
                  gizmo.tool(),
                  handle,
                  handle.axis() == state.hotAxis ? HOT : AXIS_COLORS.get(handle.axis())));
    }
    drawAxes(shot.view());
  }

  private void drawMarker(Marker marker, boolean selected) {
    disc(marker.at(), Marker.RADIUS, SHADE);
    pen.save();
    pen.translate(marker.at().x() - Icon.SIZE / 2.0, marker.at().y() - Icon.SIZE / 2.0);
    pen.beginPath();
    pen.appendSVGPath(marker.icon().path());
    stroke(selected ? SELECTED : Color.WHITE, 1.3);
    pen.restore();
  }

  private void drawHandle(Tool tool, Gizmo.Handle handle, Color color) {
    Vector2dc tip = handle.points().getLast();
    line(handle.points());
    stroke(SHADE, 4.5);
    stroke(color, 2.5);
    if (tool == Tool.SCALE) {
      pen.setFill(color);
      pen.fillRect(tip.x() - 5.5, tip.y() - 5.5, 11, 11);
    } else if (handle.axis() == Gizmo.CENTRE) {
      disc(tip, 6.5, SHADE);
      disc(tip, 5, color);
    } else if (tool == Tool.MOVE) {
      Vector2d along =
          tip.sub(handle.points().getFirst(), new Vector2d()).normalize(ARROW_LENGTH / 2);
      Vector2d across = new Vector2d(along).perpendicular().mul(0.8);
      Vector2d base = tip.sub(along, new Vector2d());
      line(
          List.of(
              tip.add(along, new Vector2d()),
              base.add(across, new Vector2d()),
              base.sub(across, new Vector2d())));
      pen.setFill(color);
      pen.fill();
    }
  }

  private void drawAxes(Viewpoint view) {
    pen.setFont(Font.font(null, FontWeight.BOLD, 10));
    pen.setTextAlign(TextAlignment.CENTER);
    pen.setTextBaseline(VPos.CENTER);
    disc(AxisKnob.centre(view), 42, SHADE.deriveColor(0, 1, 1, 0.45));
    for (AxisKnob knob : AxisKnob.in(view)) {
      Color color = AXIS_COLORS.get(knob.axis());
      if (knob.sign() < 0) {
        disc(knob.at(), AxisKnob.RADIUS - 2, color.deriveColor(0, 0.8, 0.7, 0.8));
      } else {
        line(List.of(AxisKnob.centre(view), knob.at()));
        stroke(color, 2);
        disc(knob.at(), AxisKnob.RADIUS, color);
        pen.setFill(Color.BLACK);
        pen.fillText(String.valueOf("XYZ".charAt(knob.axis())), knob.at().x(), knob.at().y());
      }
    }
  }

  private void line(List<Vector2dc> points) {
    pen.beginPath();
    pen.moveTo(points.getFirst().x(), points.getFirst().y());
    points.forEach(point -> pen.lineTo(point.x(), point.y()));
  }

  private void stroke(Color color, double width) {
    pen.setStroke(color);
    pen.setLineWidth(width);
    pen.stroke();
  }

  private void disc(Vector2dc centre, double radius, Color color) {
    pen.setFill(color);
    pen.fillOval(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
  }
}
