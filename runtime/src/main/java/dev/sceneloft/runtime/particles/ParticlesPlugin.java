package dev.sceneloft.runtime.particles;

import dev.sceneloft.runtime.plugin.EnginePlugin;
import dev.sceneloft.runtime.schema.ComponentType;
import java.util.List;

/** Emitters of sprites. */
public final class ParticlesPlugin implements EnginePlugin {
  @Override
  public List<ComponentType<?>> components() {
    return List.of(ParticleSystem.TYPE);
  }
}
