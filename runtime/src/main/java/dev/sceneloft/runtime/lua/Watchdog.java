package dev.sceneloft.runtime.lua;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BooleanSupplier;

/** Stops a hook that runs for too long, and the script that is filling the heap. */
final class Watchdog implements AutoCloseable {
  static final Duration MAX_HOOK_TIME = Duration.ofSeconds(2);

  /** Time is counted in looks, so a suspended laptop or a long collection stops no script. */
  private static final Duration BETWEEN_LOOKS = Duration.ofMillis(20);

  private final List<Watch> watches = new CopyOnWriteArrayList<>();
  private final BooleanSupplier isLoading;
  final MemoryGuard memory = new MemoryGuard();
  private final Thread thread =
      Thread.ofPlatform().name("sceneloft-watchdog").daemon().unstarted(this::patrol);

  private static final class Watch {
    final Interpreter interpreter;
    long call;
    int looks;
    long allocated;

    Watch(Interpreter interpreter) {
      this.interpreter = interpreter;
    }
  }

  Watchdog(BooleanSupplier isLoading) {
    this.isLoading = isLoading;
  }

  static Abort outOfTime() {
    return new Abort("stopped: it ran for more than 2 s without returning", false);
  }

  static Abort outOfMemory() {
    return new Abort("stopped: it used too much memory", true);
  }

  synchronized void watch(Interpreter interpreter) {
    if (watches.isEmpty()) {
      thread.start();
    }
    watches.add(new Watch(interpreter));
  }

  /** Stops whatever is running, from any thread. */
  void interruptHooks() {
    watches.forEach(watch -> watch.interpreter.stop(watch.interpreter.sampleCall() | 1));
  }

  private void patrol() {
    try {
      Thread.sleep(BETWEEN_LOOKS);
      memory.start();
      while (true) {
        try {
          watches.forEach(this::look);
          memory.check();
        } catch (OutOfMemoryError _) {
          // The script that caused this is about to meet it too. The watch must go on.
        }
        Thread.sleep(BETWEEN_LOOKS);
      }
    } catch (InterruptedException _) {
      // The machine has been closed.
    }
  }

  private void look(Watch watch) {
    Interpreter interpreter = watch.interpreter;
    long call = interpreter.sampleCall();
    boolean stillRunning = call == watch.call && (call & 1) == 1;
    watch.call = call;
    if (!stillRunning) {
      watch.looks = 0;
    } else if (!isLoading.getAsBoolean()) {
      // The first spawn of a large model waits for its import, which is not the script's fault.
      watch.looks++;
    }
    ScriptContext context = interpreter.context;
    long allocated = memory.allocatedBy(interpreter.threadId);
    if (stillRunning && context != null) {
      if (allocated >= 0 && watch.allocated > 0) {
        memory.charge(context, allocated - watch.allocated);
      }
      if (context.isEvicted() || watch.looks >= MAX_HOOK_TIME.dividedBy(BETWEEN_LOOKS)) {
        interpreter.stop(call);
      }
    }
    watch.allocated = allocated;
  }

  @Override
  public void close() {
    thread.interrupt();
    try {
      if (thread.isAlive()) {
        thread.join();
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
