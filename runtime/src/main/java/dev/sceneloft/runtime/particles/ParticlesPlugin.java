package dev.sceneloft.runtime.particles;

import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.script.LuaApi;
import dev.sceneloft.runtime.script.LuaPlugin;
import dev.sceneloft.runtime.world.Simulation;
import dev.sceneloft.runtime.world.WorldPlugin;
import java.util.List;

/** Emitters of sprites. */
public final class ParticlesPlugin implements WorldPlugin, LuaPlugin {
  @Override
  public List<ComponentType<?>> components() {
    return List.of(ParticleSystem.TYPE);
  }

  @Override
  public Simulation createSimulation(WorldPlugin.Setup setup) {
    return new Particles();
  }

  @Override
  public void declare(LuaApi.Builder api) {
    ParticlesApi.declare(api);
  }
}
