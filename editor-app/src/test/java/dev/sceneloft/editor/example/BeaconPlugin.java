package dev.sceneloft.editor.example;

import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.script.Access;
import dev.sceneloft.runtime.script.LuaApi;
import dev.sceneloft.runtime.script.LuaPlugin;
import dev.sceneloft.runtime.world.Simulation;
import dev.sceneloft.runtime.world.WorldPlugin;
import java.util.List;

/** The engine's part, which is all that an exported game needs. */
public final class BeaconPlugin implements WorldPlugin, LuaPlugin {
  @Override
  public List<ComponentType<?>> components() {
    return List.of(Beacon.TYPE);
  }

  @Override
  public Simulation createSimulation(Setup setup) {
    return new Beacons();
  }

  @Override
  public void declare(LuaApi.Builder api) {
    api.componentGetter("beacon", Beacon.TYPE);
    api.component(Beacon.TYPE)
        .action(
            "restart()",
            "Starts the signal again.",
            Access.SHARED,
            (handle, _) -> handle.node().world().simulation(Beacons.class).restart(handle.node()));
  }
}
