package dev.sceneloft.workspace.gizmo;

import dev.sceneloft.runtime.value.Vec3;
import java.util.List;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link ComponentGizmo} has drawn for one node, which can be seen and clicked by it.
 *
 * @param component empty for a node that has none
 * @param position the node's, in the world
 * @param at where its icon is on the screen, or null if it has none in view
 * @param outline such as a frustum or a range, as lines on the screen
 */
public record Marker(
    int slot,
    String component,
    Vec3 position,
    @Nullable Vector2dc at,
    List<List<Vector2dc>> outline) {
  public static final double RADIUS = 12;

  private static final double GRAB_DISTANCE = 4;

  public boolean hasIconAt(Vector2dc point) {
    return at != null && at.distance(point) <= RADIUS;
  }

  public boolean hasOutlineAt(Vector2dc point) {
    return outline.stream()
        .anyMatch(line -> Handle.distance(line, point.x(), point.y()) <= GRAB_DISTANCE);
  }
}
