package dev.sceneloft.editor.geometry;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.workspace.edit.NumberEntry;
import java.util.function.DoubleConsumer;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;

/** Sets a brush's size, and shows its diameter. */
public final class BrushSlider extends HBox {
  static final double MIN_RADIUS = 0.25;
  static final double MAX_RADIUS = 128;

  private final Slider slider;
  private final Label metres = Ui.label("", "amount");
  private boolean showing;

  public BrushSlider(DoubleConsumer setRadius) {
    // By its logarithm, so that small brushes are as easy to set as large ones.
    slider =
        ShapeBars.slider(
            Math.log(MIN_RADIUS),
            Math.log(MAX_RADIUS),
            0,
            value -> {
              if (!showing) {
                setRadius.accept(Math.exp(value));
              }
            });
    setAlignment(Pos.CENTER_LEFT);
    setSpacing(6);
    setPadding(new Insets(0, 0, 0, 4));
    getChildren()
        .addAll(Ui.explained(Ui.label("Size", "muted"), "[ and ] change it too"), slider, metres);
  }

  public void show(double radius) {
    showing = true;
    slider.setValue(Math.log(radius));
    showing = false;
    metres.setText(NumberEntry.show(Numbers.round(2 * radius, radius < 5 ? 1 : 0)) + " m");
  }
}
