package dev.sceneloft.editor.inspector;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.document.Gesture;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.controlsfx.control.PopOver;

/** A swatch that opens a chooser. All that is picked in it shows at once, and is one undo step. */
final class ColorField {
  private final Button button = Ui.styled(new Button(), "slot", "color-field");
  private final Rectangle sample = Ui.styled(new Rectangle(30, 13), "color-sample");
  private final Form form;
  private final Binding binding;

  private ColorField(Form form, Binding binding) {
    this.form = form;
    this.binding = binding;
    button.setGraphic(sample);
    button.setMaxWidth(Double.MAX_VALUE);
    button.setOnAction(_ -> open());
  }

  static FieldEditor create(Form form, Binding binding) {
    ColorField field = new ColorField(form, binding);
    return new FieldEditor(field.button, FieldEditors.whenChanged(field::stored, field::show));
  }

  private Color stored() {
    Vec3 rgb = ((Vec3) binding.get()).map(channel -> Math.clamp(channel, 0, 1));
    return Color.color(rgb.x(), rgb.y(), rgb.z());
  }

  private void show(Color color) {
    sample.setFill(color);
    button.setText(ColorChooser.hexOf(color));
  }

  private void store(Color color) {
    binding.set(
        new Vec3(color.getRed(), color.getGreen(), color.getBlue())
            .map(channel -> Numbers.round(channel, 3)));
  }

  private void open() {
    PopOver popOver = new PopOver();
    Runnable cancel =
        () -> {
          form.endDrag(Gesture::cancel);
          popOver.hide();
        };
    ColorChooser chooser =
        new ColorChooser(
            stored(), this::store, Ui.button("Cancel", cancel), Ui.button("OK", popOver::hide));
    chooser.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE) {
            cancel.run();
            event.consume();
          } else if (event.getCode() == KeyCode.ENTER && chooser.isValid()) {
            popOver.hide();
            event.consume();
          }
        });
    // A shortcut of the window would end the step that Cancel is to take back.
    chooser.setOnKeyPressed(KeyEvent::consume);
    popOver.setContentNode(chooser);
    popOver.setDetachable(false);
    popOver.setAnimated(false);
    popOver.setHideOnEscape(false);
    // Without a compositor, what a pop-up leaves clear is drawn white.
    popOver.setArrowSize(0);
    popOver.setCornerRadius(0);
    popOver.setOnHidden(_ -> form.endDrag(Gesture::finish));
    popOver.setArrowLocation(
        hasRoomBelow() ? PopOver.ArrowLocation.TOP_CENTER : PopOver.ArrowLocation.BOTTOM_CENTER);
    form.beginDrag();
    popOver.show(button, -2);
    chooser.focus();
  }

  private boolean hasRoomBelow() {
    return button.localToScene(0, 0).getY() < button.getScene().getHeight() / 2;
  }
}
