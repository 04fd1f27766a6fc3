package dev.sceneloft.runtime.ui;

import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;

/** The root of a HUD. */
@Help("Holds HUD elements, and scales them to the screen.")
public record UiLayer(
    @Help("Off hides the elements below it.") boolean enabled,
    @Help("Higher layers are drawn on top.") double order,
    @Help("The screen is this many of the elements' units tall, whatever its size.") @Range(min = 1)
        double designHeight) {
  public static final ComponentType<UiLayer> TYPE = new ComponentType<>(UiLayer.class);

  public UiLayer() {
    this(true, 0, 720);
  }
}
