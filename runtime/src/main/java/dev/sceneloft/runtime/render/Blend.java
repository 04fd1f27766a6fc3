package dev.sceneloft.runtime.render;

import static org.lwjgl.opengl.GL33C.*;

/** The ways that something is drawn over what is there. None writes depth. */
public enum Blend {
  OVER(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA),
  PREMULTIPLIED(GL_ONE, GL_ONE_MINUS_SRC_ALPHA),
  ADDED(GL_ONE, GL_ONE);

  private final int source;
  private final int destination;

  Blend(int source, int destination) {
    this.source = source;
    this.destination = destination;
  }

  @SuppressWarnings("UnsafeFinalization") // The fields are OpenGL constants, and not pointers.
  public void during(Runnable drawing) {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(source, destination, GL_ZERO, GL_ONE);
    glDepthMask(false);
    drawing.run();
    glDepthMask(true);
    glDisable(GL_BLEND);
  }
}
