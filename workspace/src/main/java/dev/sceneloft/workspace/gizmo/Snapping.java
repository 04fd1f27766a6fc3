package dev.sceneloft.workspace.gizmo;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.settings.Preferences;
import java.util.Arrays;
import java.util.Locale;

/**
 * What a drag snaps to.
 *
 * @param inSteps whether distances, angles and factors go in the given steps
 * @param grid in metres
 * @param angle in degrees
 */
public record Snapping(boolean inSteps, Target target, double grid, double angle, double scale) {
  public static final Snapping DEFAULT = new Snapping(false, Target.NONE, 0.5, 15, 0.1);

  private static final double FINEST_GRID = 1.0 / 64;
  private static final double COARSEST_GRID = 256;
  private static final String ON = "grid";
  private static final String TARGET = "target";

  /** What of the other shapes a move is drawn to. */
  public enum Target {
    NONE,
    SURFACE,
    VERTEX
  }

  /** As a user's preferences have it. What makes no sense there gives way to the default. */
  public static Snapping savedIn(Fields preferences) {
    Fields mode = preferences.fields(Preferences.SNAP_MODE);
    Vec3 steps = preferences.vector(Preferences.SNAP, DEFAULT.steps());
    boolean valid = steps.isFinite() && steps.x() > 0 && steps.y() > 0 && steps.z() > 0;
    return (valid ? DEFAULT.withSteps(steps) : DEFAULT)
        .with(
            mode.flag(ON, DEFAULT.inSteps),
            Arrays.stream(Target.values())
                .filter(each -> each.name().equalsIgnoreCase(mode.text(TARGET)))
                .findFirst()
                .orElse(DEFAULT.target));
  }

  /** What is switched on, as the preferences hold it. */
  public Fields mode() {
    return Fields.of(ON, Value.of(inSteps))
        .with(TARGET, Value.of(target.name().toLowerCase(Locale.ROOT)));
  }

  /** The grid, angle and scale steps. */
  public Vec3 steps() {
    return new Vec3(grid, angle, scale);
  }

  public Snapping withSteps(Vec3 steps) {
    return new Snapping(inSteps, target, steps.x(), steps.y(), steps.z());
  }

  /** Half the step, so that all that is on this grid is on that one too. */
  public double finerGrid() {
    return grid / 2 < FINEST_GRID ? grid : grid / 2;
  }

  public double coarserGrid() {
    return grid * 2 > COARSEST_GRID ? grid : grid * 2;
  }

  public Snapping with(boolean steps, Target newTarget) {
    return new Snapping(steps, newTarget, grid, angle, scale);
  }

  double round(double value, double step) {
    return inSteps && step > 0 ? Numbers.round(Math.rint(value / step) * step, 9) : value;
  }
}
