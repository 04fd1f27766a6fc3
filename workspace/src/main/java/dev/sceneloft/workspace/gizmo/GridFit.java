package dev.sceneloft.workspace.gizmo;

import dev.sceneloft.runtime.value.Numbers;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3dc;

/**
 * Snaps the move of some points. What is on the grid goes in whole steps, and so stays on it; what
 * is not lands on it. The gizmo's own place says nothing: the middle of a 10.5 m wall is off a 0.5
 * m grid while both its ends are on it.
 */
public final class GridFit {
  private final List<? extends Vector3dc> corners;
  private final List<? extends Vector3dc> pivots;

  /** With no pivot, as for the faces of a mesh, the lowest corner lands on the grid. */
  GridFit(List<? extends Vector3dc> corners, List<? extends Vector3dc> pivots) {
    this.corners = corners;
    this.pivots = pivots;
  }

  static boolean isWorldAxis(Vector3dc direction) {
    return Math.abs(direction.get(direction.maxComponent())) > 1 - 1e-9;
  }

  /** Shapes are held as floats, whose error grows with the distance from the origin. */
  public static boolean isOnGrid(double metres, double grid) {
    return Math.abs(Math.IEEEremainder(metres, grid)) < tolerance(metres);
  }

  /** How far to go along a unit direction, for a drag of so many metres. */
  double snap(Vector3dc direction, double metres, Snapping snapping) {
    // An axis that the pointer cannot move along, as height in a view from above, is left alone.
    double from =
        isWorldAxis(direction) && Math.abs(metres) > 1e-9 ? anchor(direction, snapping.grid()) : 0;
    return snapping.round(from + metres, snapping.grid()) - from;
  }

  /** The coordinate that is to land on the grid, or 0 for whole steps. */
  private double anchor(Vector3dc direction, double grid) {
    int axis = direction.maxComponent();
    if (Stream.concat(pivots.stream(), corners.stream())
        .anyMatch(point -> isOnGrid(point.get(axis), grid))) {
      return 0;
    }
    DoubleSummaryStatistics span =
        corners.stream().mapToDouble(point -> point.get(axis)).summaryStatistics();
    // A block that fits the grid lands with its sides on it, and a prop with its pivot.
    boolean fits =
        Math.abs(Math.IEEEremainder(span.getMax() - span.getMin(), grid))
            < 2 * tolerance(span.getMax());
    if (!corners.isEmpty() && (fits || pivots.isEmpty())) {
      return Math.signum(direction.get(axis)) * shortest(span.getMin());
    }
    return pivots.isEmpty() ? 0 : direction.dot(pivots.getFirst());
  }

  private static double tolerance(double metres) {
    return 1e-5 + 2e-7 * Math.abs(metres);
  }

  /** Without a float's noise, which would end up in the node's position. */
  private static double shortest(double metres) {
    return Numbers.round(metres, (int) Math.floor(-Math.log10(tolerance(metres) / 2)));
  }
}
