package dev.sceneloft.runtime.physics;

import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;
import dev.sceneloft.runtime.schema.Range;

/** A planet's pull. */
@Help("Inside its radius, gravity points at the node. Of several, the nearest counts.")
public record GravitySource(
    @Help("The pull, the same at every distance.") @Range(unit = "m/s²") double strength,
    @Help("How far it reaches.") @Range(min = 0, unit = "m") double radius) {
  public static final ComponentType<GravitySource> TYPE = new ComponentType<>(GravitySource.class);

  public GravitySource() {
    this(9.81, 50);
  }
}
