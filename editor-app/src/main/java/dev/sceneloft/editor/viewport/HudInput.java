package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.ui.UiElement;
import dev.sceneloft.runtime.ui.Widget;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.document.Selection;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** The mouse in the Game view while nothing plays: it picks HUD elements and drags them. */
final class HudInput {
  private final Workspace workspace;
  private @Nullable Drag drag;

  private record Drag(Widget widget, Point2D start, Gesture gesture) {}

  HudInput(Workspace workspace) {
    this.workspace = workspace;
  }

  /** {@code at} is on the game's screen. */
  void onMouse(MouseEvent event, Point2D at, List<Widget> widgets) {
    if (event.getEventType().equals(MouseEvent.MOUSE_PRESSED)
        && event.isPrimaryButtonDown()
        && workspace.active().isEditable()) {
      Optional<Widget> hit =
          widgets.reversed().stream()
              .filter(widget ->
                  widget.contains(at.getX(), at.getY())
                      && workspace.active().tree().contains(widget.slot()))
              .findFirst();
      workspace
          .active()
          .select(hit.map(widget -> Selection.of(widget.slot())).orElse(Selection.EMPTY));
      drag = hit.map(widget -> new Drag(widget, at, workspace.active().begin("Move"))).orElse(null);
    } else if (drag != null && event.getEventType().equals(MouseEvent.MOUSE_DRAGGED)) {
      Widget widget = drag.widget();
      Point2D moved = at.subtract(drag.start()).multiply(1 / widget.scale());
      drag.gesture()
          .update(
              Edit.of(draft -> {
                draft.put(
                    widget.slot(),
                    Keys.component(UiElement.TYPE.name(), "x"),
                    Value.of(widget.element().x() + Math.rint(moved.getX())));
                draft.put(
                    widget.slot(),
                    Keys.component(UiElement.TYPE.name(), "y"),
                    Value.of(widget.element().y() + Math.rint(moved.getY())));
              }));
    } else if (drag != null && event.getEventType().equals(MouseEvent.MOUSE_RELEASED)) {
      drag.gesture().finish();
      drag = null;
    }
  }
}
