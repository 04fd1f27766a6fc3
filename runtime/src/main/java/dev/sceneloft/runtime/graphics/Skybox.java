package dev.sceneloft.runtime.graphics;

import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.schema.AssetPath;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;
import dev.sceneloft.runtime.schema.Rgb;
import dev.sceneloft.runtime.schema.ShowIf;
import dev.sceneloft.runtime.value.Vec3;

/** The background. */
@Help(
    "The sky, as a gradient or a panorama, which shiny surfaces mirror. The first enabled one counts.")
public record Skybox(
    @Help("Overhead.") @Rgb @ShowIf(field = "panorama", is = "") Vec3 top,
    @Help("At the horizon.") @Rgb @ShowIf(field = "panorama", is = "") Vec3 horizon,
    @Help("Below the horizon.") @Rgb @ShowIf(field = "panorama", is = "") Vec3 ground,
    @Help("An equirectangular image to show instead, with -Z in its middle.")
        @AssetPath(Bitmap.SUFFIXES)
        String panorama,
    @Help("Turns the panorama.") @Range(unit = "°") @ShowIf(field = "panorama", isNot = "")
        double yaw) {
  public static final ComponentType<Skybox> TYPE = new ComponentType<>(Skybox.class);

  public Skybox() {
    this(new Vec3(0.28, 0.5, 0.85), new Vec3(0.76, 0.85, 0.94), new Vec3(0.42, 0.53, 0.66), "", 0);
  }

  /** The sky of a scene that has none, which meets the fog at the horizon. */
  public static Skybox around(Vec3 fog) {
    return new Skybox(
        Vec3.of(fog.toVector().mul(0.42, 0.6, 0.88)),
        fog,
        fog.map(channel -> 0.27 * channel),
        "",
        0);
  }
}
