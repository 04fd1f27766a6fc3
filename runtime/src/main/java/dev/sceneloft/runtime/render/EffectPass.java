package dev.sceneloft.runtime.render;

import dev.sceneloft.runtime.view.Effect;

/** Draws one class of {@link Effect} with OpenGL, after the opaque meshes and the sky. */
public interface EffectPass<T extends Effect> {
  /** The exact class of its effects. */
  Class<T> type();

  /**
   * The depth test is on, and colors are linear. It may bind programs, buffers and vertex arrays,
   * and must put back any other state that it changes, as {@link Blend} does.
   */
  void draw(RenderRequest request, T effect);
}
