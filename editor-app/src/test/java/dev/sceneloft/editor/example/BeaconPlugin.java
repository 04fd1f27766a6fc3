package dev.sceneloft.editor.example;

import dev.sceneloft.runtime.plugin.EnginePlugin;
import dev.sceneloft.runtime.schema.ComponentType;
import java.util.List;

/** The engine's part, which is all that an exported game needs. */
public final class BeaconPlugin implements EnginePlugin {
  @Override
  public List<ComponentType<?>> components() {
    return List.of(Beacon.TYPE);
  }
}
