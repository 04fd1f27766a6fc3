package dev.sceneloft.runtime.ui;

import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Rgb;
import dev.sceneloft.runtime.value.Vec3;

/** A bar of the HUD. */
@Help("Fills its node's UiElement from the left, as a bar or a slider.")
public record UiSlider(
    @Help("Between min and max.") double value,
    @Help("The value when it is empty.") double min,
    @Help("The value when it is full.") double max,
    @Help("The filled part's color.") @Rgb Vec3 color,
    @Help("Whether the player can drag it.") boolean interactive) {
  public static final ComponentType<UiSlider> TYPE = new ComponentType<>(UiSlider.class);

  public UiSlider() {
    this(0.5, 0, 1, new Vec3(0.3, 0.65, 1), false);
  }

  /** How full it is, from 0 to 1. */
  public double fraction() {
    return max == min ? 0 : Math.clamp((value - min) / (max - min), 0, 1);
  }
}
