package dev.sceneloft.runtime.render;

/**
 * The graphics driver has been reset, as after sleep or an update, and all that it held is gone.
 */
public final class ContextLost extends RuntimeException {
  private static final long serialVersionUID = 1;

  ContextLost() {
    super("the graphics driver has been reset");
  }
}
