package dev.sceneloft.runtime.render;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A renderer that is opened when it is first needed, and again after its context is lost. */
public final class RecoveringRenderer implements AutoCloseable {
  private static final int MAX_TRIES = 6;

  private final Supplier<Renderer> factory;
  private final Duration pause;
  private @Nullable Renderer renderer;

  public RecoveringRenderer(Supplier<Renderer> factory) {
    this(factory, Duration.ofMillis(500));
  }

  RecoveringRenderer(Supplier<Renderer> factory, Duration pause) {
    this.factory = factory;
    this.pause = pause;
  }

  public boolean isSoftware() {
    return current().isSoftware();
  }

  /** As {@link Renderer#draw}. A driver takes a few seconds to reset, and is given them. */
  public void draw(RenderRequest request, int[] pixels) {
    boolean recovering = false;
    for (int tries = 1; ; tries++) {
      try {
        current().draw(request, pixels);
        return;
      } catch (RuntimeException failure) {
        recovering |= failure instanceof ContextLost;
        // Whatever went wrong may have left OpenGL in any state.
        close();
        if (!recovering || tries == MAX_TRIES) {
          throw failure;
        }
        LockSupport.parkNanos(pause.multipliedBy(tries - 1).toNanos());
      }
    }
  }

  /** As {@link Renderer#depth}. */
  public DepthMap depth() {
    return current().depth();
  }

  private Renderer current() {
    if (renderer == null) {
      renderer = factory.get();
    }
    return renderer;
  }

  @Override
  public void close() {
    Renderer old = renderer;
    renderer = null;
    if (old != null) {
      old.close();
    }
  }
}
