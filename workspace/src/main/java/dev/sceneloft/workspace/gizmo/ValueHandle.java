package dev.sceneloft.workspace.gizmo;

import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.Edit;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * A dot on a component's gizmo that is dragged to change a value. {@link GizmoBuilder} makes them.
 */
public sealed interface ValueHandle {
  /** In pixels. */
  double GRAB_DISTANCE = 8;

  /** The name of the drag in the history. */
  String label();

  /** In the world. */
  Vec3 position();

  /** Whether it is under a point of the screen. */
  default boolean isAt(Viewpoint view, Vector2dc pointer) {
    Vector2d at = view.project(position().toVector());
    return at != null && at.distance(pointer) <= GRAB_DISTANCE;
  }

  /** One that slides along a line, and is {@code distance} metres from that line's origin. */
  record Slider(
      String label, Vec3 origin, Vec3 direction, double distance, DoubleFunction<Edit> edit)
      implements ValueHandle {
    @Override
    public Vec3 position() {
      return at(distance);
    }

    Vec3 at(double metres) {
      return Vec3.of(origin.toVector().fma(metres, direction.toVector()));
    }
  }

  /** One that moves across the screen. */
  record Point(String label, Vec3 position, Function<Vec3, Edit> edit) implements ValueHandle {}
}
