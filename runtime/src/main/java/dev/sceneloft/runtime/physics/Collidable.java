package dev.sceneloft.runtime.physics;

import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.schema.Help;

/** Shorthand for a static body in the shape of the node's mesh. */
@Help("Makes the node's Mesh solid or, with none, the model below it.")
public record Collidable(
    @Help("A trigger reports what enters it, and stops nothing.") boolean trigger) {
  public static final ComponentType<Collidable> TYPE = new ComponentType<>(Collidable.class);

  public Collidable() {
    this(false);
  }
}
