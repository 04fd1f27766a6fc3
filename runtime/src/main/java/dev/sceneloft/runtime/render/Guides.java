package dev.sceneloft.runtime.render;

import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Viewpoint;
import org.joml.Vector3d;

/**
 * What an editor's picture has and a game's has not: a grid and, if it is orthographic, edges on a
 * plain ground.
 *
 * @param focus the point that the grid is drawn around
 * @param step the grid's step, in metres
 * @param grid whether the grid shows
 */
public record Guides(Vec3 focus, double step, boolean grid) {
  private static final double MIN_CELL_PIXELS = 9;

  /** The axis that an orthographic view looks along, or -1. */
  public static int axisOf(Viewpoint view) {
    Vector3d forward = view.forward();
    int axis = forward.maxComponent();
    return view.isOrthographic() && Math.abs(forward.get(axis)) > 1 - 1e-9 ? axis : -1;
  }

  /** The step, doubled until its lines are apart on the screen. Each is then a line to snap to. */
  public double cellIn(Viewpoint view) {
    double metresPerPixel =
        view.isOrthographic()
            ? view.span() / view.height()
            : view.eye().toVector().distance(focus.x(), 0, focus.z()) / view.height() * 2;
    double doublings = Math.ceil(Math.log(MIN_CELL_PIXELS * metresPerPixel / step) / Math.log(2));
    return step * Math.pow(2, Math.max(0, doublings));
  }

  /** The cells between two strong lines, so that those fall on round numbers of metres. */
  int cellsPerBlock() {
    return Math.scalb(1.0, Math.getExponent(step)) == step ? 8 : 10;
  }
}
