package dev.sceneloft.runtime.world;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;

/**
 * Runs a list of behaviours with the result of running them in turn. Long batches of isolated ones
 * go to the pool in slices, and what they tell the outside is released afterwards, in order.
 */
final class Dispatcher implements AutoCloseable {
  /** Below this, handing a batch over takes longer than running it. */
  static final int MIN_BATCH = 128;

  /** The effects of the slice that this thread is running, if it is running one. */
  private static final ThreadLocal<@Nullable List<Runnable>> DEFERRED_EFFECTS = new ThreadLocal<>();

  /** Behaviours in running order, with the batches found in them while nothing has changed. */
  static final class Line {
    final Runner[] runners;
    private final Map<Integer, Integer> ends = new HashMap<>();

    /** The slots that each long batch may write. Visiting its nodes for them is slow. */
    private final Map<Integer, int[]> slots = new HashMap<>();

    private long version = -1;

    Line(Runner[] runners) {
      this.runners = runners;
    }
  }

  private final Stage stage;
  private final ParallelBatches batches;
  private final int threads;

  /** A slice always goes to the same thread, which has its scripts bound to it and in its cache. */
  private final List<ExecutorService> pool = new ArrayList<>();

  private boolean timing;

  Dispatcher(Stage stage, int threads) {
    this.stage = stage;
    this.threads = threads;
    batches = new ParallelBatches(stage);
  }

  void setTiming(boolean on) {
    timing = on;
  }

  boolean inSlice() {
    return DEFERRED_EFFECTS.get() != null;
  }

  /** Does something that others can see: now or, from a slice, when the slice's turn comes. */
  void effect(Runnable action) {
    List<Runnable> effects = DEFERRED_EFFECTS.get();
    if (effects == null) {
      action.run();
    } else {
      effects.add(action);
    }
  }

  void run(Line line, Hook hook, double dt, boolean parallel) {
    Runner[] runners = line.runners;
    int at = 0;
    while (at < runners.length) {
      int end =
          parallel && threads > 1 && runners.length - at >= MIN_BATCH
              ? Math.max(at + 1, stretchEnd(line, at, hook))
              : runners.length;
      if (parallel && threads > 1 && end - at >= MIN_BATCH) {
        unshare(line, at, end);
        runSideBySide(runners, at, end, hook, dt);
      } else {
        runInTurn(runners, at, end, hook, dt);
      }
      at = end;
    }
  }

  private int stretchEnd(Line line, int from, Hook hook) {
    if (!line.runners[from].reach().isIsolated()) {
      return from;
    }
    if (line.version != stage.version) {
      line.ends.clear();
      line.slots.clear();
      line.version = stage.version;
    }
    return line.ends.computeIfAbsent(from, _ -> batches.end(line.runners, from, hook));
  }

  private void runInTurn(Runner[] runners, int from, int to, Hook hook, double dt) {
    for (int i = from; i < to; i++) {
      if (timing) {
        long start = System.nanoTime();
        runners[i].run(hook, dt);
        runners[i].nanos += System.nanoTime() - start;
      } else {
        runners[i].run(hook, dt);
      }
    }
  }

  private void unshare(Line line, int from, int to) {
    for (int slot : line.slots.computeIfAbsent(from, _ -> activeSlots(line.runners, from, to))) {
      stage.tree.unshare(slot);
    }
  }

  private static int[] activeSlots(Runner[] runners, int from, int to) {
    int[] slots = new int[to - from];
    int count = 0;
    for (int i = from; i < to; i++) {
      if (runners[i].node.isActive()) {
        slots[count++] = runners[i].node.slot;
      }
    }
    return Arrays.copyOf(slots, count);
  }

  private void runSideBySide(Runner[] runners, int from, int to, Hook hook, double dt) {
    ThreadFactory factory = World.threads("sceneloft-wave-");
    while (pool.size() < threads) {
      pool.add(Executors.newSingleThreadExecutor(factory));
    }
    List<CompletableFuture<List<Runnable>>> slices = new ArrayList<>();
    int length = Math.ceilDiv(to - from, threads);
    int at = from;
    while (at < to) {
      int start = at;
      at = Math.min(to, at + length);
      while (at < to && runners[at].node.equals(runners[at - 1].node)) {
        at++;
      }
      int end = at;
      slices.add(
          CompletableFuture.supplyAsync(
              () -> runSlice(runners, start, end, hook, dt), pool.get(slices.size())));
    }
    CompletableFuture.allOf(slices.toArray(CompletableFuture<?>[]::new)).join();
    slices.forEach(slice -> slice.join().forEach(Runnable::run));
  }

  private List<Runnable> runSlice(Runner[] runners, int from, int to, Hook hook, double dt) {
    List<Runnable> effects = new ArrayList<>();
    DEFERRED_EFFECTS.set(effects);
    try {
      runInTurn(runners, from, to, hook, dt);
    } finally {
      DEFERRED_EFFECTS.remove();
    }
    return effects;
  }

  @Override
  public void close() {
    pool.forEach(ExecutorService::close);
  }
}
