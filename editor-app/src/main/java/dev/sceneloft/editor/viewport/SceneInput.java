package dev.sceneloft.editor.viewport;

import dev.sceneloft.editor.platform.ScrollGestures;
import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.toolkit.Context;
import dev.sceneloft.editor.toolkit.Eyedropper;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.view.Orbit;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.gizmo.ScenePicker;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.event.EventType;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** The mouse in the Scene view: picking, the gizmo and the camera. */
final class SceneInput {

  /** Two clicks this near each other are at one spot, and a shorter drag is a click. */
  private static final double SAME_SPOT = 5;

  private final ActiveScene active;
  private final Eyedropper eyedropper;
  private final CommandControls controls;
  private final ViewState state;
  private final GizmoInput gizmo;
  private final FlyCamera flight;
  private final SceneMenu menu;
  private Vector2dc last = new Vector2d();
  private Vector2dc lastClick = new Vector2d(Double.NaN);

  /** Where a press began that may become a click or a box. */
  private @Nullable Vector2dc selecting;

  /** Where a press of the right button began that may still become a click, and open the menu. */
  private @Nullable Vector2dc asking;

  SceneInput(Context context, ActiveScene active, ViewState state, SceneMenu menu) {
    this.menu = menu;
    this.active = active;
    this.state = state;
    eyedropper = context.eyedropper();
    controls = context.controls();
    gizmo = new GizmoInput(active, state);
    flight = new FlyCamera(context, state);
  }

  void onMouse(MouseEvent event) {
    EventType<? extends MouseEvent> type = event.getEventType();
    Vector2dc at = new Vector2d(event.getX(), event.getY());
    if (goesToTool(event, at)) {
      selecting = null;
    } else if (type.equals(MouseEvent.MOUSE_MOVED)) {
      gizmo.hover(at);
    } else if (type.equals(MouseEvent.MOUSE_EXITED)) {
      gizmo.leave();
    } else if (type.equals(MouseEvent.MOUSE_PRESSED)) {
      press(event, at);
    } else if (type.equals(MouseEvent.MOUSE_DRAGGED)) {
      drag(event, at);
    } else if (type.equals(MouseEvent.MOUSE_RELEASED)) {
      release(event, at);
    }
    last = at;
  }

  /** Lets the tool in hand have the event, unless it is for the camera or the axis widget. */
  private boolean goesToTool(MouseEvent event, Vector2dc at) {

    RenderRequest request = state.shown();
    EventType<? extends MouseEvent> type = event.getEventType();
    if (!(state.activeTool() instanceof PointerTool tool)
        || request == null
        || event.isSecondaryButtonDown()
        || event.isMiddleButtonDown()
        || gizmo.isDragging()
        || (!active.document().isDragging() && isOnSun(type, at))
        || (event.isAltDown() && !type.equals(MouseEvent.MOUSE_RELEASED))) {
      return false;
    }
    if (type.equals(MouseEvent.MOUSE_PRESSED)) {
      if (!turnsView(request, at)) {
        tool.press(request, at);
      }
    } else if (type.equals(MouseEvent.MOUSE_RELEASED)) {
      if (event.getButton() != MouseButton.PRIMARY) {
        return false;
      }
      tool.release();
    } else {
      tool.move(request, at, event);
    }
    return true;
  }

  private boolean isOnSun(EventType<? extends MouseEvent> type, Vector2dc at) {
    return (type.equals(MouseEvent.MOUSE_MOVED) || type.equals(MouseEvent.MOUSE_PRESSED))
        && gizmo.hoverSun(at);
  }

  /** Moves the camera by the wheel and the trackpad. */
  ScrollGestures.Target gestures(Region surface) {
    return new ScrollGestures.Target() {
      @Override
      public void turnWheel(double notches) {
        moveUnlessDragging(camera -> camera.zoom(notches));
      }

      @Override
      public void pan(double right, double down) {
        moveUnlessDragging(camera -> camera.pan(right, down, surface.getHeight()));
      }

      @Override
      public void pinch(double factor) {
        moveUnlessDragging(camera -> camera.magnify(factor));
      }
    };
  }

  private void moveUnlessDragging(UnaryOperator<Orbit> move) {
    if (!gizmo.isDragging()) {
      state.moveCamera(move);
    }
  }

  void onKey(KeyEvent event) {
    SceneTool tool = state.activeTool();
    if (gizmo.isDragging() || selecting != null) {
      if (event.getCode() == KeyCode.ESCAPE) {
        cancel();
      } else if (gizmo.isDragging() && event.getEventType().equals(KeyEvent.KEY_PRESSED)) {
        typeInDrag(event);
      }
      event.consume();
    } else if (event.getEventType().equals(KeyEvent.KEY_PRESSED) && tool != null) {
      onToolKey(tool, event);
    }
    flight.onKey(event);
  }

  private void typeInDrag(KeyEvent event) {
    if (event.getCode() == KeyCode.ENTER) {
      gizmo.end(Gesture::finish);
      selecting = null;
    } else if (gizmo.type(event)) {
      selecting = null;
    }
  }

  private void onToolKey(SceneTool tool, KeyEvent event) {
    if (tool.takeKey(event)) {
      event.consume();
    } else if (event.getCode() == KeyCode.ESCAPE && !tool.end(Gesture::cancel)) {
      state.putDown(tool);
    } else if (controls.commandFor(event).filter(tool::intercept).isPresent()) {
      event.consume();
    }
  }

  void onFocusLost() {
    flight.setActive(false);
    flight.releaseAll();
    state.endToolDrag(Gesture::finish);
    gizmo.end(Gesture::finish);
  }

  private void cancel() {
    state.endToolDrag(Gesture::cancel);
    gizmo.end(Gesture::cancel);
    selecting = null;
    state.change(() -> state.box = List.of());
  }

  private void press(MouseEvent event, Vector2dc at) {
    RenderRequest request = state.shown();
    if (event.getButton() == MouseButton.SECONDARY) {
      // A click that cancels a drag does nothing else.
      asking = state.endToolDrag(Gesture::cancel) || event.isPrimaryButtonDown() ? null : at;
      cancel();
      flight.setActive(!event.isPrimaryButtonDown());
    } else if (event.getButton() == MouseButton.PRIMARY
        && !event.isAltDown()
        && request != null
        && !eyedropper.take(() -> wireable(request, at))) {
      gizmo.press(at);
      selecting = state.hotSun ? null : at;
    }
  }

  /** A slot takes the node that a first click would, or else any at the spot that fits it. */
  private IntStream wireable(RenderRequest request, Vector2dc at) {
    ScenePicker picker = state.picker(request);
    return IntStream.concat(
        IntStream.of(picker.click(at, NodeTable.NONE, false)),
        picker
            .nodesAt(at)
            .flatMap(slot ->
                IntStream.iterate(
                    slot, up -> up != NodeTable.NONE, request.scene().tree()::parent)));
  }

  private void drag(MouseEvent event, Vector2dc at) {
    double dx = at.x() - last.x();
    double dy = at.y() - last.y();
    Vector2dc from = selecting;
    if (asking != null && asking.distance(at) > SAME_SPOT) {
      asking = null;
    }
    if (gizmo.isDragging()) {
      selecting = null;
      gizmo.drag(at, event);
    } else if (from != null && (!state.box.isEmpty() || from.distance(at) > SAME_SPOT)) {
      state.change(() -> state.box = List.of(from, at));
    } else if (event.isSecondaryButtonDown()
        && !event.isPrimaryButtonDown()
        && !state.camera().orthographic()) {
      state.moveCamera(camera -> camera.look(dx, dy));
    } else if (event.isMiddleButtonDown()
        || event.isAltDown()
        || (event.isSecondaryButtonDown() && !event.isPrimaryButtonDown())) {
      double height = ((Region) event.getSource()).getHeight();
      state.moveCamera(camera ->
          event.isShiftDown() || event.isSecondaryButtonDown()
              ? camera.pan(dx, dy, height)
              : camera.orbit(dx, dy));
    }
  }

  private void release(MouseEvent event, Vector2dc at) {
    RenderRequest request = state.shown();
    if (event.getButton() == MouseButton.SECONDARY) {
      if (asking != null && !flight.hasFlown() && request != null) {
        menu.show(request, event);
      }
      asking = null;
      flight.setActive(false);
    } else if (event.getButton() == MouseButton.PRIMARY) {
      // A handle that was pressed and never dragged is clicked through, but never to nothing.
      boolean onHandle = gizmo.isDragging();
      gizmo.end(Gesture::finish);
      boolean adds = event.isShiftDown() || event.isShortcutDown();
      SubSelectionTool parts = state.activeTool() instanceof SubSelectionTool tool ? tool : null;
      if (request != null && parts != null && !state.box.isEmpty()) {
        parts.box(request.view(), state.box.getFirst(), at, adds);
      } else if (!state.box.isEmpty()) {
        state.selectBox(state.box.getFirst(), at, adds);
      } else if (request != null
          && selecting != null
          && !turnsView(request, at)
          && (parts == null || !parts.click(request.view(), at, adds))) {
        click(request, at, adds, onHandle);
      }
      cancel();
    }
  }

  /** Looks along an axis, if the pointer is on one of the corner widget's knobs. */
  private boolean turnsView(RenderRequest request, Vector2dc at) {
    Optional<AxisKnob> knob =
        AxisKnob.in(request.view()).reversed().stream()
            .filter(end -> end.at().distance(at) <= AxisKnob.radius(request.view()))
            .findFirst();
    knob.ifPresent(
        end -> state.moveCamera(camera -> camera.from(end.direction()).withOrthographic(true)));
    return knob.isPresent();
  }

  private void click(RenderRequest request, Vector2dc at, boolean adds, boolean onHandle) {
    Selection selection = active.selection();
    int slot =
        state
            .picker(request)
            .click(
                at, adds ? NodeTable.NONE : selection.lead(), at.distance(lastClick) <= SAME_SPOT);
    lastClick = at;
    if (active.tree().contains(slot)) {
      active.select(adds ? selection.toggle(slot) : Selection.of(slot));
    } else if (!adds && !onHandle) {
      active.select(Selection.EMPTY);
    }
  }
}
