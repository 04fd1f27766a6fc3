package dev.sceneloft.editor.inspector;

import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.document.Gesture;
import java.util.function.Consumer;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** Changes a number by dragging its name sideways. Shift goes faster, and Ctrl slower. */
final class Scrub {
  private final Form form;
  private final Kind.Scalar kind;
  private final Binding binding;
  private double lastX;
  private double step;
  private double total;
  private boolean pressed;

  private Scrub(Form form, Kind.Scalar kind, Binding binding) {
    this.form = form;
    this.kind = kind;
    this.binding = binding;
  }

  static void install(Node handle, Form form, Kind.Scalar kind, Binding binding) {
    Scrub scrub = new Scrub(form, kind, binding);
    handle.setCursor(Cursor.H_RESIZE);
    handle.setOnMousePressed(event -> scrub.press(handle, event));
    handle.setOnMouseDragged(scrub::drag);
    handle.setOnMouseReleased(_ -> scrub.end(Gesture::finish));
    handle.setOnKeyPressed(event -> {
      if (scrub.pressed) {
        if (event.getCode() == KeyCode.ESCAPE) {
          scrub.end(Gesture::cancel);
        }
        event.consume();
      }
    });
  }

  private void press(Node handle, MouseEvent event) {
    end(Gesture::cancel);
    if (event.getButton() == MouseButton.PRIMARY) {
      handle.requestFocus();
      pressed = true;
      lastX = event.getScreenX();
      total = 0;
      double range = kind.max() - kind.min();
      double size =
          Double.isFinite(range)
              ? range
              : kind.unit().equals("°")
                  ? 100
                  : Math.max(1, Math.abs(((Value.Num) binding.get()).value()));
      step = Math.max(kind.integer() ? 0.1 : 0, Math.pow(10, Math.floor(Math.log10(size)) - 2));
      form.beginDrag();
      event.consume();
    }
  }

  private void drag(MouseEvent event) {
    if (pressed) {
      total +=
          (event.getScreenX() - lastX)
              * step
              * (event.isShiftDown() ? 10 : event.isShortcutDown() ? 0.1 : 1);
      lastX = event.getScreenX();
      binding.changeNumber(old -> kind.clamp(Numbers.round(old + total, 9)));
    }
  }

  private void end(Consumer<Gesture> how) {
    pressed = false;
    form.endDrag(how);
  }
}
