package dev.sceneloft.runtime.graphics;

import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;

/** A point of view for the game. */
@Help("The game is seen through the first active camera, along its -Z axis.")
public record Camera(
    @Help("The vertical field of view.") @Range(min = 0.01, max = 3.1, unit = "rad") double fovY,
    @Help("Whether the game may use this camera.") boolean active) {
  public static final ComponentType<Camera> TYPE = new ComponentType<>(Camera.class);

  public Camera() {
    this(1, true);
  }
}
