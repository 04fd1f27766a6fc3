package dev.sceneloft.runtime.graphics;

import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;
import dev.sceneloft.runtime.schema.Rgb;
import dev.sceneloft.runtime.schema.ShowIf;
import dev.sceneloft.runtime.value.Vec3;

/** A scene's {@code lighting} block. */
@Help("The sun, ambient light and fog of the whole scene.")
public record Lighting(
    @Help("The direction in which sunlight travels.") Vec3 sunDirection,
    @Help("The sun's color.") @Rgb Vec3 sunColor,
    @Help("The sun's strength.") @Range(min = 0) double sunIntensity,
    @Help("Whether the sun casts shadows.") boolean shadows,
    @Help("How far across the shadows reach. A longer reach makes them coarser.")
        @Range(min = 2, max = 10_000, unit = "m")
        @ShowIf(field = "shadows", is = "true")
        double shadowRange,
    @Help("Light that reaches every surface.") @Rgb Vec3 ambient,
    @Help("The color of fog and of the horizon.") @Rgb Vec3 fogColor,
    @Help("How quickly fog thickens with distance.") @Range(min = 0, max = 1, unit = "/m")
        double fogDensity) {
  public static final ComponentType<Lighting> TYPE = new ComponentType<>(Lighting.class);

  public Lighting() {
    this(
        new Vec3(-0.5, -0.8, -0.35),
        new Vec3(1, 0.96, 0.9),
        1,
        true,
        80,
        new Vec3(0.45, 0.49, 0.56),
        new Vec3(0.62, 0.69, 0.78),
        0);
  }
}
