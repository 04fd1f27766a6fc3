package dev.sceneloft.workspace.gizmo;

import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.edit.NumberEntry;
import dev.sceneloft.workspace.edit.TypedNumbers;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Turns the pointer's place during one drag of a {@link ValueHandle} into an edit. */
public final class ValueHandleDrag {
  private final ValueHandle handle;
  private final Gizmo gizmo;
  private final DragDelta travel;

  /** What the drag has come to: its edit, the value in words, and where the handle now is. */
  public record State(Edit edit, String readout, Vec3 position) {}

  public ValueHandleDrag(ValueHandle handle, Viewpoint view, Vector2dc start) {
    this.handle = handle;
    // It is dragged as the move gizmo's X arrow is, or as its middle.
    Matrix3d axes = new Matrix3d();
    Handle grip = new Handle(Handle.Grip.FREE, -1, List.of());
    if (handle instanceof ValueHandle.Slider slider) {
      axes.setColumn(0, slider.direction().toVector());
      grip = new Handle(Handle.Grip.ARROW, 0, List.of());
    }
    gizmo = new Gizmo(handle.position().toVector(), axes, Tool.MOVE, view);
    travel = new DragDelta(gizmo, grip, start);
  }

  /** Null where the pointer's place means nothing, as beyond the horizon. */
  public @Nullable State to(Vector2dc pointer, Snapping snapping) {
    return to(pointer, snapping, TypedNumbers.NONE);
  }

  /** A typed number is a slider's distance. */
  public @Nullable State to(Vector2dc pointer, Snapping snapping, TypedNumbers typed) {
    Vector3d offset = travel.offset(pointer);
    if (!offset.isFinite()) {
      return null;
    }
    return switch (handle) {
      case ValueHandle.Slider slider -> {
        double metres = typed.at(0).orElse(slid(slider, offset.dot(gizmo.direction(0)), snapping));
        yield new State(
            slider.edit().apply(metres), NumberEntry.show(metres) + " m", slider.at(metres));
      }
      case ValueHandle.Point point -> {
        Vec3 to = Vec3.of(offset.add(gizmo.origin)).map(metres -> round(metres, snapping));
        String readout =
            IntStream.range(0, 3)
                .mapToObj(axis -> NumberEntry.show(to.get(axis)))
                .collect(Collectors.joining(", "));
        yield new State(point.edit().apply(to), readout, to);
      }
    };
  }

  /** A handle that is on the grid stays on it. Any other gets a distance of whole steps. */
  private double slid(ValueHandle.Slider slider, double by, Snapping snapping) {
    Vector3d direction = gizmo.direction(0);
    return snapping.inSteps()
            && GridFit.isWorldAxis(direction)
            && GridFit.isOnGrid(direction.dot(gizmo.origin), snapping.grid())
        ? Numbers.round(slider.distance() + snapping.round(by, snapping.grid()), 9)
        : round(slider.distance() + by, snapping);
  }

  private double round(double metres, Snapping snapping) {
    return snapping.inSteps()
        ? snapping.round(metres, snapping.grid())
        : gizmo.roundToPixel(metres);
  }
}
