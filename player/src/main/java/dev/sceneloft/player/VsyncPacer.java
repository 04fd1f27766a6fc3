package dev.sceneloft.player;

import dev.sceneloft.runtime.game.FramePacer;
import dev.sceneloft.runtime.world.World;

/**
 * Starts a frame each time the display has shown one. Where vsync is off, the rate is capped near
 * the refresh rate; where drawing is slow or has stopped, the game goes on at 60 frames a second.
 */
final class VsyncPacer {
  private static final long STEP_NANOS = (long) (World.STEP * 1e9);

  /** A client may send a message each frame, and a server takes 500 a second. */
  private static final int MAX_RATE = 480;

  /** The share of a frame's jitter that scripts see at once. The rest comes in later frames. */
  private static final double SMOOTHING = 1.0 / 8;

  private final Clock clock;
  private long due;
  private long last;
  private boolean following = true;
  private double meanSeconds = World.STEP;

  /** Real time that has not been handed to the game yet. */
  private double owedSeconds;

  /** The time, and the display. */
  interface Clock {
    long nanos();

    void sleep(long nanos);

    /** Waits for a buffer swap that has not been waited for yet. False if none came in time. */
    boolean awaitSwap(long nanos);

    /** In hertz. */
    int refreshRate();
  }

  VsyncPacer(Clock clock) {
    this.clock = clock;
    due = clock.nanos();
    last = due - STEP_NANOS;
  }

  /** Waits until a frame is due, and returns its length in seconds. */
  double await() {
    // A rate is reported in whole hertz, and the cap must stay out of the way of the true one.
    long period = 1_000_000_000L / (Math.min(clock.refreshRate(), MAX_RATE) + 1);
    long patience = Math.max(period, STEP_NANOS) * (following ? 3 : 2) / 2;
    following = clock.awaitSwap(last + patience - clock.nanos());
    while (due - clock.nanos() > 0) {
      clock.sleep(due - clock.nanos());
    }
    long now = clock.nanos();
    due = Math.max(due - now, -period / 2) + now + period;
    double elapsed = Math.min((double) (now - last) / 1e9, FramePacer.MAX_DT);
    last = now;
    return smoothed(elapsed);
  }

  /** Pictures are shown evenly however unevenly threads wake, so motion should be even too. */
  private double smoothed(double elapsed) {
    owedSeconds += elapsed;
    boolean steady = Math.abs(owedSeconds - meanSeconds) < meanSeconds / 2;
    double seconds = steady ? meanSeconds + (owedSeconds - meanSeconds) * SMOOTHING : owedSeconds;
    meanSeconds += (elapsed - meanSeconds) * SMOOTHING / 2;
    owedSeconds -= seconds;
    return seconds;
  }
}
