package dev.sceneloft.editor.ui;

import dev.sceneloft.editor.viewport.GameViewTool;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.ui.UiElement;
import dev.sceneloft.runtime.ui.Widget;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.editing.ActiveScene;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.MouseEvent;
import javafx.stage.Screen;
import org.jspecify.annotations.Nullable;

/** The mouse in the Game view while nothing plays: it picks HUD elements and drags them. */
final class HudTool implements GameViewTool {
  private final ActiveScene active;
  private @Nullable Drag drag;

  private record Drag(Widget widget, Point2D start, Gesture gesture) {}

  HudTool(ActiveScene active) {
    this.active = active;
  }

  @Override
  public String hint() {
    return "Click a HUD element to select it, and drag to move it";
  }

  @Override
  public Optional<Rectangle2D> outline(Screen screen) {
    return widgets(screen).stream()
        .filter(widget -> widget.slot() == active.selection().lead())
        .findFirst()
        .map(widget ->
            new Rectangle2D(
                widget.x(), widget.y(), Math.max(0, widget.width()), Math.max(0, widget.height())));
  }

  @Override
  public void onMouse(MouseEvent event, Point2D at, Screen screen) {
    if (event.getEventType().equals(MouseEvent.MOUSE_PRESSED)
        && event.isPrimaryButtonDown()
        && active.isEditable()) {
      Optional<Widget> hit =
          widgets(screen).reversed().stream()
              .filter(widget ->
                  widget.contains(at.getX(), at.getY()) && active.tree().contains(widget.slot()))
              .findFirst();
      active.select(hit.map(widget -> Selection.of(widget.slot())).orElse(Selection.EMPTY));
      drag = hit.map(widget -> new Drag(widget, at, active.begin("Move"))).orElse(null);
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

  private static List<Widget> widgets(Screen screen) {
    return Widget.layOut(screen.scene(), screen.width(), screen.height());
  }
}
