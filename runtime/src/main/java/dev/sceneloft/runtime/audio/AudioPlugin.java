package dev.sceneloft.runtime.audio;

import dev.sceneloft.runtime.plugin.EnginePlugin;
import dev.sceneloft.runtime.schema.ComponentType;
import java.util.List;

/** Sounds. */
public final class AudioPlugin implements EnginePlugin {
  @Override
  public List<ComponentType<?>> components() {
    return List.of(AudioSource.TYPE);
  }
}
