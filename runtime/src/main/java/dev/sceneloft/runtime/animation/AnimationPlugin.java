package dev.sceneloft.runtime.animation;

import dev.sceneloft.runtime.plugin.EnginePlugin;
import dev.sceneloft.runtime.schema.ComponentType;
import java.util.List;

/** Clips. */
public final class AnimationPlugin implements EnginePlugin {
  @Override
  public List<ComponentType<?>> components() {
    return List.of(Animator.TYPE);
  }
}
