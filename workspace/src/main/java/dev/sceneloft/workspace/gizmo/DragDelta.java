package dev.sceneloft.workspace.gizmo;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.world.Directions;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** How far the pointer has taken a handle: as a distance, an angle or a factor. */
final class DragDelta {
  /** A ring seen more edge-on than this is dragged along, not around. */
  private static final double EDGE_ON = 0.25;

  private final Gizmo gizmo;
  private final Handle handle;
  private final Vector2dc start;

  DragDelta(Gizmo gizmo, Handle handle, Vector2dc start) {
    this.gizmo = gizmo;
    this.handle = handle;
    this.start = start;
  }

  /** In metres; not finite past an axis's vanishing point. */
  Vector3d offset(Vector2dc pointer) {
    if (handle.grip() == Handle.Grip.ARROW) {
      return gizmo.direction(handle.axis()).mul(along(pointer) - along(start));
    }
    Vector3d normal =
        handle.grip() == Handle.Grip.PLANE ? gizmo.across(handle.axis()) : gizmo.view.forward();
    Vector3d from = onPlane(start, normal);
    Vector3d to = onPlane(pointer, normal);
    return from == null || to == null ? new Vector3d(Double.NaN) : to.sub(from);
  }

  double factor(Vector2dc pointer) {
    return 1
        + (handle.grip() == Handle.Grip.EVEN
            ? (pointer.x() - start.x() - pointer.y() + start.y()) / Gizmo.RADIUS
            : (along(pointer) - along(start)) / gizmo.reach());
  }

  double degrees(Vector2dc pointer) {
    Vector3d normal = gizmo.direction(handle.axis());
    Vector3d towardsEye = gizmo.view.towardsEye(gizmo.origin);
    Vector3d from = onPlane(start, normal);
    Vector3d to = onPlane(pointer, normal);
    return Math.toDegrees(
        from != null && to != null && Math.abs(normal.dot(towardsEye)) > EDGE_ON
            ? from.sub(gizmo.origin).angleSigned(to.sub(gizmo.origin), normal)
            : pointer.sub(start, new Vector2d()).dot(onScreen(normal.cross(towardsEye)))
                / Gizmo.RADIUS);
  }

  /** How far along the axis, in metres, the pointer is when it is dropped onto the drawn arm. */
  private double along(Vector2dc pointer) {
    Vector3d direction = gizmo.direction(handle.axis());
    Vector2d centre = requireNonNull(gizmo.view.project(gizmo.origin));
    Vector2d arm = onScreen(direction);
    Vector2d onArm = arm.mul(pointer.sub(centre, new Vector2d()).dot(arm)).add(centre);
    Vector3d point =
        onPlane(onArm, Directions.level(gizmo.view.towardsEye(gizmo.origin), direction));
    return point == null ? Double.NaN : point.sub(gizmo.origin).dot(direction);
  }

  /** The unit direction on the screen of a world direction at the gizmo. */
  private Vector2d onScreen(Vector3dc direction) {
    Vector2d tip =
        gizmo.view.project(new Vector3d(gizmo.origin).fma(gizmo.reach() / Gizmo.RADIUS, direction));
    return tip == null
        ? new Vector2d()
        : tip.sub(requireNonNull(gizmo.view.project(gizmo.origin))).normalize();
  }

  private @Nullable Vector3d onPlane(Vector2dc pointer, Vector3dc normal) {
    return gizmo.view.rayThrough(pointer.x(), pointer.y()).onPlane(gizmo.origin, normal);
  }
}
