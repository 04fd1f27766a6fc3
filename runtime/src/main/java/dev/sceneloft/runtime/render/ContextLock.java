package dev.sceneloft.runtime.render;

import dev.sceneloft.runtime.system.Os;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.lwjgl.opengl.CGL;

/**
 * Keeps the system away from a window's context while it is drawn with. On macOS, a resize updates
 * the context from the main thread, which crashes a thread that is drawing unless it holds the
 * lock.
 */
public final class ContextLock {
  private final Runnable lock;
  private final Runnable unlock;

  ContextLock(Os os, LongSupplier current, LongConsumer lock, LongConsumer unlock) {
    long context = os == Os.MACOS ? current.getAsLong() : 0;
    this.lock = context == 0 ? () -> {} : () -> lock.accept(context);
    this.unlock = context == 0 ? () -> {} : () -> unlock.accept(context);
  }

  /** For the context that is current on this thread. */
  public static ContextLock ofCurrent() {
    return new ContextLock(
        Os.CURRENT, CGL::CGLGetCurrentContext, CGL::CGLLockContext, CGL::CGLUnlockContext);
  }

  public void during(Runnable drawing) {
    lock.run();
    try {
      drawing.run();
    } finally {
      unlock.run();
    }
  }
}
