package dev.sceneloft.workspace.gizmo;

import dev.sceneloft.runtime.value.Numbers;

/**
 * What a drag snaps to.
 *
 * @param inSteps whether distances, angles and factors go in the given steps
 * @param grid in metres
 * @param angle in degrees
 */
public record Snapping(boolean inSteps, Target target, double grid, double angle, double scale) {
  public static final Snapping DEFAULT = new Snapping(false, Target.NONE, 0.5, 15, 0.1);

  /** What of the other shapes a move is drawn to. */
  public enum Target {
    NONE,
    SURFACE,
    VERTEX
  }

  public Snapping with(boolean steps, Target newTarget) {
    return new Snapping(steps, newTarget, grid, angle, scale);
  }

  double round(double value, double step) {
    return inSteps && step > 0 ? Numbers.round(Math.rint(value / step) * step, 9) : value;
  }
}
