package dev.sceneloft.runtime.net;

import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.script.LuaApi;
import dev.sceneloft.runtime.script.LuaPlugin;
import dev.sceneloft.runtime.world.Simulation;
import dev.sceneloft.runtime.world.WorldPlugin;
import java.util.List;

/** Network games. */
public final class NetworkPlugin implements WorldPlugin, LuaPlugin {
  @Override
  public List<ComponentType<?>> components() {
    return List.of(Networked.TYPE);
  }

  @Override
  public Simulation createSimulation(WorldPlugin.Setup setup) {
    return new Network(setup.scene(), setup.scenePath());
  }

  @Override
  public void declare(LuaApi.Builder api) {
    NetApi.declare(api);
  }
}
