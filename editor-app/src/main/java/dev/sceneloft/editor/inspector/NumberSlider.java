package dev.sceneloft.editor.inspector;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.document.Gesture;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** The slider beside a number that has a range. A drag is one undo step, and Esc cancels it. */
final class NumberSlider {
  private final Slider slider = Ui.grow(new Slider(0, 1, 0));
  private final Form form;
  private final SliderScale scale;
  private final Binding binding;
  private boolean refreshing;
  private boolean held;
  private boolean cancelled;

  private NumberSlider(Form form, Kind.Scalar range, Binding binding) {
    this.form = form;
    this.binding = binding;
    scale = new SliderScale(range);
    slider.setPrefWidth(0);
    slider.setBlockIncrement(0.05);
    slider.setFocusTraversable(false);
    slider.valueProperty().addListener((_, _, position) -> moved(position.doubleValue()));
    slider.addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
    slider.addEventFilter(MouseEvent.MOUSE_RELEASED, this::release);
    slider.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (held) {
            if (event.getCode() == KeyCode.ESCAPE) {
              cancel();
            }
            event.consume();
          }
        });
  }

  static FieldEditor beside(FieldEditor number, Form form, Kind.Scalar range, Binding binding) {
    NumberSlider editor = new NumberSlider(form, range, binding);
    return new FieldEditor(
        Ui.row("ranged", editor.slider, number.control()),
        () -> {
          number.refresh().run();
          editor.refresh();
        });
  }

  private void press(MouseEvent event) {
    if (event.getButton() == MouseButton.PRIMARY) {
      slider.requestFocus();
      held = true;
      cancelled = false;
      form.beginDrag();
    } else {
      if (held) {
        cancel();
      }
      event.consume();
    }
  }

  private void release(MouseEvent event) {
    if (held && event.getButton() == MouseButton.PRIMARY) {
      form.endDrag(Gesture::finish);
      held = false;
      if (cancelled) {
        cancelled = false;
        refresh();
      }
    }
  }

  private void cancel() {
    cancelled = true;
    form.endDrag(Gesture::cancel);
  }

  private void moved(double position) {
    if (!refreshing && !cancelled) {
      binding.set(Value.of(scale.valueAt(position)));
    }
  }

  /** While it is held, the thumb follows the pointer and not the rounded value. */
  private void refresh() {
    if (!held || cancelled) {
      refreshing = true;
      slider.setValue(scale.positionOf(((Value.Num) binding.get()).value()));
      refreshing = false;
    }
  }
}
