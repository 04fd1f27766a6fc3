package dev.sceneloft.runtime.game;

import dev.sceneloft.runtime.system.Sleep;
import dev.sceneloft.runtime.world.World;

/**
 * Paces frames at 60 a second. Each is due a step after the last was, so waking late loses none.
 */
public final class FramePacer {
  private static final long FRAME_NANOS = (long) (World.STEP * 1e9);

  /** A longer stall, as under a debugger, is not passed on to scripts. */
  public static final double MAX_DT = 0.1;

  private long due = System.nanoTime();
  private long last = due - FRAME_NANOS;

  /** The nanoseconds until the next frame; 0 or less if it is due. */
  public long untilDue() {
    return due - System.nanoTime();
  }

  /** Starts a frame now, and returns its length in seconds. */
  public double take() {
    long now = System.nanoTime();
    double seconds = Math.min((double) (now - last) / 1e9, MAX_DT);
    due = (now - due > FRAME_NANOS ? now : due) + FRAME_NANOS;
    last = now;
    return seconds;
  }

  /** As {@link #take}, once a frame is due. */
  public double await() {
    while (untilDue() > 0) {
      Sleep.atMost(untilDue());
    }
    return take();
  }
}
