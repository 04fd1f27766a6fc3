package dev.sceneloft.runtime.physics;

import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.script.LuaApi;
import dev.sceneloft.runtime.script.LuaPlugin;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.view.DrawPlugin;
import dev.sceneloft.runtime.world.Simulation;
import dev.sceneloft.runtime.world.WorldPlugin;
import java.util.List;

/** Bodies, contacts and rays. */
public final class PhysicsPlugin implements WorldPlugin, LuaPlugin, DrawPlugin {
  @Override
  public List<ComponentType<?>> components() {
    return List.of(RigidBody.TYPE, Collidable.TYPE, GravitySource.TYPE);
  }

  @Override
  public Simulation createSimulation(WorldPlugin.Setup setup) {
    return new Physics(setup.assets());
  }

  @Override
  public void declare(LuaApi.Builder api) {
    PhysicsApi.declare(api);
  }

  /** For {@link ColliderOutlines}. */
  @Override
  public boolean tracks(Fields components) {
    return components.get(RigidBody.TYPE.name()) instanceof Fields
        || components.get(Collidable.TYPE.name()) instanceof Fields;
  }
}
