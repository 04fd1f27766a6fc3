package dev.sceneloft.runtime.physics;

import dev.sceneloft.runtime.plugin.EnginePlugin;
import dev.sceneloft.runtime.schema.ComponentType;
import java.util.List;

/** Bodies, contacts and rays. */
public final class PhysicsPlugin implements EnginePlugin {
  @Override
  public List<ComponentType<?>> components() {
    return List.of(RigidBody.TYPE, Collidable.TYPE, GravitySource.TYPE);
  }
}
