package dev.sceneloft.runtime.net;

import dev.sceneloft.runtime.plugin.EnginePlugin;
import dev.sceneloft.runtime.schema.ComponentType;
import java.util.List;

/** Network games. */
public final class NetworkPlugin implements EnginePlugin {
  @Override
  public List<ComponentType<?>> components() {
    return List.of(Networked.TYPE);
  }
}
