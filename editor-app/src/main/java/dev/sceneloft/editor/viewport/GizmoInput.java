package dev.sceneloft.editor.viewport;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.edit.TypedNumbers;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.gizmo.Gizmo;
import dev.sceneloft.workspace.gizmo.GizmoDrag;
import dev.sceneloft.workspace.gizmo.Handle;
import dev.sceneloft.workspace.gizmo.Pivots;
import dev.sceneloft.workspace.gizmo.SnapTargets;
import dev.sceneloft.workspace.gizmo.Snapping;
import dev.sceneloft.workspace.gizmo.SunDial;
import dev.sceneloft.workspace.gizmo.Tool;
import dev.sceneloft.workspace.gizmo.ValueHandle;
import dev.sceneloft.workspace.gizmo.ValueHandleDrag;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The pointer on the transform gizmo and on components' handles: hovering, and dragging. */
final class GizmoInput {
  private final ActiveScene active;
  private final ViewState state;
  private @Nullable Drag drag;

  private TypedNumbers typed = TypedNumbers.NONE;

  /** Does the drag's last step again. */
  private Runnable step = () -> {};

  private record Drag(Gesture gesture, BiConsumer<Vector2dc, Snapping> moveTo) {}

  GizmoInput(ActiveScene active, ViewState state) {
    this.active = active;
    this.state = state;
  }

  boolean isDragging() {
    return drag != null;
  }

  /** With vertex snapping, the gizmo goes to the selection's vertex that is under the pointer. */
  void hover(Vector2dc pointer) {
    RenderRequest request = state.shown();
    if (hoverSun(pointer)) {
      return;
    }
    // A pivot is dragged from where it is to a vertex, and not by one.
    boolean moves =
        (state.tool == Tool.MOVE || state.tool == Tool.ALL)
            && !(state.activeTool() instanceof PivotTool);
    Vector3dc before = state.grip;
    state.grip =
        request != null && moves && state.snapping.target() == Snapping.Target.VERTEX
            ? snapTargets(request.scene(), request).vertexAt(pointer, true)
            : null;
    List<ValueHandle> values = state.valueHandles();
    int value =
        IntStream.range(0, values.size())
            .filter(i -> request != null && values.get(i).isAt(request.view(), pointer))
            .findFirst()
            .orElse(-1);
    Gizmo gizmo = state.gizmo();
    Handle handle =
        value >= 0 || gizmo == null || gizmo.handles().isEmpty()
            ? null
            : state.grip != null
                ? gizmo.handles().getLast()
                : gizmo.handleAt(pointer.x(), pointer.y());
    if (!Objects.equals(handle, state.hot)
        || !Objects.equals(before, state.grip)
        || value != state.hotValueHandle) {
      state.hotValueHandle = value;
      state.change(() -> state.hot = handle);
    }
  }

  /** Whether the pointer is on the sun's handle, which lies over all else. */
  boolean hoverSun(Vector2dc pointer) {
    SunDial dial = state.sunDial();
    boolean hot = dial != null && dial.isSunAt(pointer);
    if (hot != state.hotSun) {
      leave();
      state.change(() -> state.hotSun = hot);
    }
    return hot;
  }

  /** Starts a drag if the press is on a handle. */
  void press(Vector2dc pointer) {
    hover(pointer);
    Gizmo gizmo = state.gizmo();
    Handle handle = state.hot;
    if (state.hotSun) {
      drag = dragSun(requireNonNull(state.sunDial()), pointer);
    } else if (state.hotValueHandle >= 0) {
      drag = dragValue(state.valueHandles().get(state.hotValueHandle), pointer);
    } else if (gizmo != null && handle != null) {
      drag = dragTransform(gizmo, handle, pointer);
    }
    typed = TypedNumbers.NONE;
    step = () -> moveTo(pointer, state.snapping);
  }

  /** Ctrl turns snapping in steps on or off for the moment, and Shift snaps to surfaces. */
  void drag(Vector2dc pointer, MouseEvent event) {
    Snapping set = state.snapping;
    moveTo(
        pointer,
        set.with(
            set.inSteps() != event.isShortcutDown(),
            event.isShiftDown() ? Snapping.Target.SURFACE : set.target()));
  }

  private void moveTo(Vector2dc pointer, Snapping snapping) {
    Drag now = drag;
    if (now != null) {
      step = () -> now.moveTo().accept(pointer, snapping);
      step.run();
    }
  }

  /**
   * A number that is typed during a drag takes the place of the pointer's. False for other keys.
   */
  boolean type(KeyEvent event) {
    TypedNumbers next = NumberKeys.after(typed, event);
    if (next != null) {
      typed = next;
      step.run();
    }
    return next != null;
  }

  private Drag dragSun(SunDial dial, Vector2dc start) {
    Gesture gesture = active.begin("Aim Sun");
    Vector2d grabbed = dial.sun().sub(start);
    return new Drag(
        gesture,
        (pointer, snapping) ->
            gesture.update(dial.withSunAt(pointer.add(grabbed, new Vector2d()), snapping).edit()));
  }

  private Drag dragValue(ValueHandle handle, Vector2dc start) {
    Gesture gesture = active.begin(handle.label());
    ValueHandleDrag dragged =
        new ValueHandleDrag(handle, requireNonNull(state.shown()).view(), start);
    return new Drag(
        gesture,
        (pointer, snapping) -> {
          ValueHandleDrag.State reached = dragged.to(pointer, snapping, typed);
          if (reached != null) {
            gesture.update(reached.edit());
            state.showReadout(typed.after(reached.readout()), reached.position().toVector());
          }
        });
  }

  private Drag dragTransform(Gizmo gizmo, Handle handle, Vector2dc start) {
    Tree tree = active.tree();
    int[] nodes = active.document().marks().unlocked(tree, active.selection()).tops(tree);
    Gesture gesture =
        active.begin(
            state.activeTool() instanceof PivotTool ? Pivots.LABEL : handle.grip().tool().title());
    GizmoDrag dragged =
        new GizmoDrag(
            gizmo,
            handle,
            start,
            nodes,
            snapTargets(state.scene(), requireNonNull(state.shown())),
            state.has(ViewState.Option.CENTRE));
    SubSelectionTool tool = state.activeTool() instanceof SubSelectionTool sub ? sub : null;
    if (tool != null) {
      dragged.ofPoints(tool.corners());
    }
    Consumer<Matrix4dc> parts = tool == null ? null : tool.beginDrag(gesture);
    return new Drag(
        gesture,
        (pointer, snapping) -> {
          GizmoDrag.State reached = dragged.to(pointer, snapping, typed);
          if (reached == null) {
            return;
          }
          if (parts != null) {
            parts.accept(reached.motion());
          } else {
            gesture.update(reached.edit());
          }
          state.showReadout(typed.after(reached.readout()), reached.origin());
        });
  }

  void end(Consumer<Gesture> how) {
    if (drag != null) {
      how.accept(drag.gesture());
      drag = null;
      leave();
    }
  }

  void leave() {
    if (drag == null) {
      state.change(() -> {
        state.grip = null;
        state.hot = null;
        state.hotSun = false;
        state.hotValueHandle = -1;
        state.readout = "";
      });
    }
  }

  private SnapTargets snapTargets(DrawList scene, RenderRequest request) {
    return new SnapTargets(
        scene,
        request.view(),
        // The shapes stay while their pivot moves, so it can snap to them.
        state.activeTool() instanceof PivotTool
            ? new BitSet()
            : active.selection().filter(scene.tree()::contains).withDescendants(scene.tree()));
  }
}
