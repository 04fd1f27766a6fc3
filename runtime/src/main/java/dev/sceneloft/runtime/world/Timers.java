package dev.sceneloft.runtime.world;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/** Callbacks that run after the tick phase. They wait while their owner does, and end with it. */
public final class Timers {
  /** Sums of frame times fall a little short of round numbers. */
  private static final double EPSILON = 1e-9;

  private static final int MAX_CALLS_PER_FRAME = 1000;

  private final Consumer<Runnable> effects;
  private final List<Timer> timers = new ArrayList<>();
  private final Queue<Runnable> errands = new ArrayDeque<>();

  /** A pending callback. */
  public static final class Timer {
    private final Owner owner;
    private final Consumer<Timer> step;
    private double elapsed;

    private boolean ended;

    private Timer(Owner owner, Consumer<Timer> step) {
      this.owner = owner;
      this.step = step;
    }

    public void cancel() {
      ended = true;
    }

    private boolean reached(double seconds) {
      return elapsed >= seconds - EPSILON;
    }
  }

  Timers(Consumer<Runnable> effects) {
    this.effects = effects;
  }

  public Timer after(Owner owner, double seconds, Runnable action) {
    return add(
        owner,
        timer -> {
          if (timer.reached(seconds)) {
            // One that fails stays due, for when its owner has been mended.
            action.run();
            timer.cancel();
          }
        });
  }

  /** Calls once for each period that passes, or once a frame if the period is not positive. */
  public Timer every(Owner owner, double seconds, Runnable action) {
    return add(
        owner,
        timer -> {
          int most = seconds > 0 ? MAX_CALLS_PER_FRAME : 1;
          for (int calls = 0;
              calls < most && timer.reached(seconds) && !timer.ended && timer.owner.isLive();
              calls++) {
            timer.elapsed -= seconds;
            action.run();
          }
        });
  }

  /** Calls each frame with the progress, from 0 to exactly 1. */
  public Timer tween(Owner owner, double seconds, DoubleConsumer action) {
    return add(
        owner,
        timer -> {
          boolean last = timer.reached(seconds);
          action.accept(last ? 1 : timer.elapsed / seconds);
          timer.ended |= last;
        });
  }

  /** Runs something that belongs to no behaviour, when timers next fire. */
  public void soon(Runnable action) {
    errands.add(action);
  }

  /** Moves the timers that earlier frames made up to this frame's time. */
  void advance(double elapsed) {
    for (Timer timer : timers) {
      timer.elapsed += timer.owner.isLive() ? elapsed : 0;
    }
  }

  /** A timer that a callback makes waits for the next frame. */
  void fire() {
    for (int i = 0, count = timers.size(); i < count; i++) {
      Timer timer = timers.get(i);
      if (!timer.ended && timer.owner.isLive()) {
        timer.owner.attempt(() -> timer.step.accept(timer));
      }
    }
    for (int count = errands.size(); count > 0; count--) {
      errands.remove().run();
    }
    timers.removeIf(timer -> timer.ended || timer.owner.hasEnded());
  }

  private Timer add(Owner owner, Consumer<Timer> step) {
    Timer timer = new Timer(owner, step);
    effects.accept(() -> timers.add(timer));
    return timer;
  }
}
