package dev.sceneloft.runtime.plugin;

import dev.sceneloft.runtime.schema.ComponentType;
import java.util.List;

/**
 * A feature of the engine. It takes part in a layer by also implementing that layer's interface,
 * which extends this one. A plugin keeps no state: every project and World shares it.
 */
public interface EnginePlugin {
  default List<ComponentType<?>> components() {
    return List.of();
  }
}
