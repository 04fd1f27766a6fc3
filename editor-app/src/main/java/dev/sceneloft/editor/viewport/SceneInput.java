package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.render.Shot;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.view.Picking;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.gizmo.Gizmo;
import dev.sceneloft.workspace.gizmo.GizmoDrag;
import dev.sceneloft.workspace.project.Workspace;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** The mouse in the Scene view: picking, dragging the gizmo and moving the camera. */
final class SceneInput {
  /** What JavaFX reports for one notch of the wheel. */
  static final double PIXELS_A_NOTCH = 40;

  private final Workspace workspace;
  private final ViewState state;
  private final Flight flight;
  private @Nullable Drag drag;
  private Point2D last = Point2D.ZERO;

  /** Whether the press was on a handle, so that its release is no click on the scene. */
  private boolean handled;

  private record Drag(GizmoDrag handle, Document.Gesture gesture) {}

  SceneInput(Workspace workspace, ViewState state) {
    this.workspace = workspace;
    this.state = state;
    flight = new Flight(state);
  }

  void onMouse(MouseEvent event) {
    EventType<? extends MouseEvent> type = event.getEventType();
    if (type.equals(MouseEvent.MOUSE_MOVED)) {
      hover(event);
    } else if (type.equals(MouseEvent.MOUSE_PRESSED)) {
      press(event);
    } else if (type.equals(MouseEvent.MOUSE_DRAGGED)) {
      drag(event, event.getX() - last.getX(), event.getY() - last.getY());
    } else if (type.equals(MouseEvent.MOUSE_RELEASED)) {
      release(event);
    }
    last = new Point2D(event.getX(), event.getY());
  }

  void onScroll(ScrollEvent event) {
    state.moveCamera(camera -> camera.zoom(event.getDeltaY() / PIXELS_A_NOTCH));
  }

  void onKey(KeyEvent event) {
    if (drag != null) {
      if (event.getCode() == KeyCode.ESCAPE) {
        endDrag(Document.Gesture::cancel);
      }
      event.consume();
    }
    flight.onKey(event);
  }

  void onFocusLost() {
    flight.setActive(false);
    flight.releaseAll();
    endDrag(Document.Gesture::finish);
  }

  private void hover(MouseEvent event) {
    Gizmo gizmo = state.gizmo();
    Gizmo.Handle handle = gizmo == null ? null : gizmo.handleAt(event.getX(), event.getY());
    int axis = handle == null ? -1 : handle.axis();
    if (axis != state.hotAxis) {
      state.change(() -> state.hotAxis = axis);
    }
  }

  private void press(MouseEvent event) {
    if (event.getButton() == MouseButton.SECONDARY) {
      endDrag(Document.Gesture::cancel);
      flight.setActive(true);
    } else if (event.getButton() == MouseButton.PRIMARY) {
      Gizmo gizmo = event.isAltDown() ? null : state.gizmo();
      Gizmo.Handle handle = gizmo == null ? null : gizmo.handleAt(event.getX(), event.getY());
      handled = handle != null;
      if (gizmo != null && handle != null) {

        drag =
            new Drag(
                new GizmoDrag(
                    gizmo,
                    handle,
                    event.getX(),
                    event.getY(),
                    workspace.tree(),
                    workspace.selection()),
                workspace.document().begin(gizmo.tool().title()));
        state.change(() -> state.hotAxis = handle.axis());
      }
    }
  }

  private void drag(MouseEvent event, double dx, double dy) {
    if (drag != null) {
      drag.gesture().update(drag.handle().to(event.getX(), event.getY()));
    } else if (event.isSecondaryButtonDown()) {
      state.moveCamera(camera -> camera.look(dx, dy));
    } else if (event.isMiddleButtonDown() || event.isAltDown()) {
      double height = ((Region) event.getSource()).getHeight();
      state.moveCamera(
          camera -> event.isShiftDown() ? camera.pan(dx, dy, height) : camera.orbit(dx, dy));
    }
  }

  private void release(MouseEvent event) {
    if (event.getButton() == MouseButton.SECONDARY) {
      flight.setActive(false);
    } else if (event.getButton() == MouseButton.PRIMARY) {
      endDrag(Document.Gesture::finish);
      if (!handled && event.isStillSincePress() && !event.isAltDown() && state.shown != null) {
        click(state.shown, event);
      }
    }
  }

  private void endDrag(Consumer<Document.Gesture> how) {
    if (drag != null) {
      how.accept(drag.gesture());
    }
    drag = null;
  }

  private void click(Shot shot, MouseEvent event) {
    Vector2d at = new Vector2d(event.getX(), event.getY());
    Optional<AxisKnob> knob =
        AxisKnob.in(shot.view()).reversed().stream()
            .filter(end -> end.at().distance(at) <= AxisKnob.RADIUS)
            .findFirst();
    if (knob.isPresent()) {
      state.moveCamera(camera -> camera.from(knob.get().direction()));
      return;
    }
    Picking.Hit hit = Picking.pick(shot.scene(), shot.view().rayThrough(at.x, at.y));
    int slot =
        Marker.in(shot).stream()
            .filter(marker -> marker.at().distance(at) <= Marker.RADIUS)
            .map(Marker::slot)
            .findFirst()
            .orElse(hit == null ? NodeTable.NONE : hit.slot());
    Selection selection = workspace.selection();
    boolean adds = event.isShiftDown() || event.isShortcutDown();
    if (workspace.tree().contains(slot)) {
      int target = instanceFirst(slot, adds ? Selection.EMPTY : selection);
      workspace.select(adds ? selection.toggle(target) : Selection.of(target));
    } else if (!adds) {
      workspace.select(Selection.EMPTY);
    }
  }

  /** A click on a prefab takes the whole instance, and a further one the part. */
  private int instanceFirst(int slot, Selection selection) {
    Tree tree = workspace.tree();
    int instance = tree.slotOf(Ids.head(tree.id(slot)));
    boolean inside = !selection.isEmpty() && tree.isWithin(selection.lead(), instance);
    return inside || instance == NodeTable.NONE || instance == tree.root() ? slot : instance;
  }
}
