package dev.sceneloft.runtime.system;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Short sleeps that end on time. */
public final class Sleep {
  private static final long WINDOWS_SLICE_MILLIS = 4;

  private Sleep() {}

  /** It may end early, as {@code parkNanos} may, so call it in a loop. */
  public static void atMost(long nanos) {
    if (Os.CURRENT != Os.WINDOWS) {
      LockSupport.parkNanos(nanos);
      return;
    }
    try {
      Thread.sleep(windowsMillis(nanos));
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  /**
   * On Windows a parked thread wakes on a tick of 15.6 ms. The JVM asks for a tick of 1 ms only for
   * {@code Thread.sleep}, and only if the time is no multiple of 10 ms.
   */
  static long windowsMillis(long nanos) {
    return Math.clamp(TimeUnit.NANOSECONDS.toMillis(nanos), 1, WINDOWS_SLICE_MILLIS);
  }
}
