package dev.sceneloft.workspace.scatter;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector2d;
import org.joml.Vector3dc;

/** Says whether a point keeps its distance, seen from above, from all that were added. */
final class SpacingGrid {
  private final double spacing;
  private final Map<Long, List<Vector3dc>> cells = new HashMap<>();

  SpacingGrid(double spacing) {
    this.spacing = spacing;
  }

  void add(Vector3dc point) {
    cells.computeIfAbsent(key(point, 0, 0), _ -> new ArrayList<>()).add(point);
  }

  boolean isFree(Vector3dc point) {
    for (int i = 0; i < 9; i++) {
      for (Vector3dc other : cells.getOrDefault(key(point, i % 3 - 1, i / 3 - 1), List.of())) {
        if (Vector2d.distanceSquared(other.x(), other.z(), point.x(), point.z())
            < spacing * spacing) {
          return false;
        }
      }
    }
    return true;
  }

  /** Cells that share a key only cost a few more comparisons. */
  private long key(Vector3dc point, int right, int down) {
    return ((long) Math.floor(point.x() / spacing) + right) * 1_000_003
        + (long) Math.floor(point.z() / spacing)
        + down;
  }
}
