package dev.sceneloft.runtime.graphics;

import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;
import dev.sceneloft.runtime.schema.Rgb;
import dev.sceneloft.runtime.value.Vec3;

/** A light at the node's position. */
@Help("Shines in all directions from the node.")
public record PointLight(
    @Help("The light's color.") @Rgb Vec3 color,
    @Help("The light's strength.") @Range(min = 0) double intensity,
    @Help("The distance at which the light has faded out.") @Range(min = 0, unit = "m")
        double range) {
  public static final ComponentType<PointLight> TYPE = new ComponentType<>(PointLight.class);

  public PointLight() {
    this(Vec3.ONE, 1, 10);
  }
}
