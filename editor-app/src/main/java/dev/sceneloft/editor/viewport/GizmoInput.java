package dev.sceneloft.editor.viewport;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.document.HiddenAndLocked;
import dev.sceneloft.workspace.geometry.MeshSelection;
import dev.sceneloft.workspace.gizmo.Gizmo;
import dev.sceneloft.workspace.gizmo.GizmoDrag;
import dev.sceneloft.workspace.gizmo.Handle;
import dev.sceneloft.workspace.gizmo.SnapTargets;
import dev.sceneloft.workspace.gizmo.Snapping;
import dev.sceneloft.workspace.gizmo.Tool;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.input.MouseEvent;
import org.joml.Matrix4dc;
import org.joml.Vector2dc;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The pointer on the gizmo: hovering, and dragging a handle. */
final class GizmoInput {
  private final Workspace workspace;
  private final ViewState state;
  private @Nullable Drag drag;

  /** {@code parts} moves those of a map mesh, if it is they and not nodes that are dragged. */
  private record Drag(GizmoDrag handle, Gesture gesture, @Nullable Consumer<Matrix4dc> parts) {}

  GizmoInput(Workspace workspace, ViewState state) {
    this.workspace = workspace;
    this.state = state;
  }

  boolean isDragging() {
    return drag != null;
  }

  /** With vertex snapping, the gizmo goes to the selection's vertex that is under the pointer. */
  void hover(Vector2dc pointer) {
    RenderRequest request = state.shown();
    boolean moves = state.tool == Tool.MOVE || state.tool == Tool.ALL;
    Vector3dc before = state.grip;
    state.grip =
        request != null && moves && state.snapping.target() == Snapping.Target.VERTEX
            ? snapTargets(request.scene(), request).vertexAt(pointer, true)
            : null;
    Gizmo gizmo = state.gizmo();
    Handle handle =
        gizmo == null || gizmo.handles().isEmpty()
            ? null
            : state.grip != null
                ? gizmo.handles().getLast()
                : gizmo.handleAt(pointer.x(), pointer.y());
    if (!Objects.equals(handle, state.hot) || !Objects.equals(before, state.grip)) {
      state.change(() -> state.hot = handle);
    }
  }

  /** Starts a drag if the press is on a handle. */
  void press(Vector2dc pointer) {
    hover(pointer);
    Gizmo gizmo = state.gizmo();
    Handle handle = state.hot;
    if (gizmo == null || handle == null) {
      return;
    }
    Tree tree = workspace.active().tree();
    HiddenAndLocked marks = workspace.active().document().marks();
    int[] nodes = marks.unlocked(tree, workspace.active().selection()).tops(tree);
    Gesture gesture = workspace.active().begin(handle.grip().tool().title());
    drag =
        new Drag(
            new GizmoDrag(
                gizmo,
                handle,
                pointer,
                nodes,
                snapTargets(state.scene(), requireNonNull(state.shown())),
                state.has(ViewState.Option.CENTRE)),
            gesture,
            state.shaping.tool() instanceof MeshSelection.Sort
                ? state.shaping.mover(gesture)
                : null);
  }

  /** Ctrl turns snapping in steps on or off for the moment, and Shift snaps to surfaces. */
  void drag(Vector2dc pointer, MouseEvent event) {
    Snapping set = state.snapping;
    GizmoDrag.State reached =
        drag == null
            ? null
            : drag.handle()
                .to(
                    pointer,
                    set.with(
                        set.inSteps() != event.isShortcutDown(),
                        event.isShiftDown() ? Snapping.Target.SURFACE : set.target()));
    if (drag != null && reached != null) {
      state.grip = reached.origin();
      state.readout = reached.readout();
      if (drag.parts() != null) {
        drag.parts().accept(reached.motion());
      } else {
        drag.gesture().update(reached.edit());
      }
      state.changed.fire();
    }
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
        state.readout = "";
      });
    }
  }

  private SnapTargets snapTargets(DrawList scene, RenderRequest request) {
    return new SnapTargets(
        scene,
        request.view(),
        workspace
            .active()
            .selection()
            .filter(scene.tree()::contains)
            .withDescendants(scene.tree()));
  }
}
