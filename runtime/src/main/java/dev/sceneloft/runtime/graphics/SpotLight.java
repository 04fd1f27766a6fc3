package dev.sceneloft.runtime.graphics;

import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;
import dev.sceneloft.runtime.schema.Rgb;
import dev.sceneloft.runtime.value.Vec3;

/** A cone of light. */
@Help("Shines along the node's -Z axis.")
public record SpotLight(
    @Help("The light's color.") @Rgb Vec3 color,
    @Help("The light's strength.") @Range(min = 0) double intensity,
    @Help("The distance at which the light has faded out.") @Range(min = 0, unit = "m")
        double range,
    @Help("The whole width of the cone.") @Range(min = 1, max = 179, unit = "°") double angle,
    @Help("How much of the cone is its fading edge.") @Range(min = 0, max = 1) double softness) {
  public static final ComponentType<SpotLight> TYPE = new ComponentType<>(SpotLight.class);

  public SpotLight() {
    this(Vec3.ONE, 2, 15, 50, 0.3);
  }
}
