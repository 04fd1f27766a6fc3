package dev.sceneloft.runtime.particles;

import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.schema.AssetPath;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;
import dev.sceneloft.runtime.schema.Rgb;
import dev.sceneloft.runtime.value.Vec3;

/** An emitter of sprites. */
@Help("Sends sprites along the node's Y axis. They stay behind when the node moves.")
public record ParticleSystem(
    @Help("Whether it is sending them.") boolean emitting,
    @Help("Particles a second.") @Range(min = 0, max = 10_000) double rate,
    @Help("How many it sends at once as it appears.") @Range(min = 0, max = 10_000) double burst,
    @Help("How long each lasts.") @Range(min = 0.01, max = 60, unit = "s") double lifetime,
    @Help("How fast they start.") @Range(unit = "m/s") double speed,
    @Help("How far from the axis they may go; 180 is every way.")
        @Range(min = 0, max = 180, unit = "°")
        double spread,
    @Help("They start within this of the node.") @Range(min = 0, unit = "m") double radius,
    @Help("The pull on them, in world space.") @Range(unit = "m/s²") Vec3 gravity,
    @Help("At the start.") @Range(min = 0, unit = "m") double size,
    @Help("At the end.") @Range(min = 0, unit = "m") double endSize,
    @Help("At the start.") @Rgb Vec3 color,
    @Help("At the end, as it fades out.") @Rgb Vec3 endColor,
    @Help("Above 0 they add so much light, as fire does; at 0 they cover, as smoke does.")
        @Range(min = 0, max = 20)
        double glow,
    @Help("The sprite. Without one, it is a soft disc.") @AssetPath(Bitmap.SUFFIXES) String image) {
  public static final ComponentType<ParticleSystem> TYPE =
      new ComponentType<>(ParticleSystem.class);

  public ParticleSystem() {
    this(true, 30, 0, 1.5, 2, 20, 0, Vec3.ZERO, 0.25, 0.1, Vec3.ONE, Vec3.ONE, 0, "");
  }
}
