package dev.sceneloft.runtime.render;

import dev.sceneloft.runtime.plugin.EnginePlugin;
import java.util.List;

/** A feature that draws its effects with shaders of its own. */
public interface PassPlugin extends EnginePlugin {
  /**
   * Called once for each renderer, on its thread, when it first meets an effect. OpenGL objects
   * that a pass makes are freed with the renderer.
   */
  List<EffectPass<?>> createPasses(PassContext context);
}
