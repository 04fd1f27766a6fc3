package dev.sceneloft.workspace.task;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.world.World;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A value that is worked out from the newest input, on a thread of its own. Inputs that come in a
 * burst count as one, and the last result stands until the next is ready.
 */
public final class BackgroundValue<I, R> implements AutoCloseable {
  private final ScheduledExecutorService thread;
  private final Executor ui;
  private final Duration delay;
  private final Function<I, R> work;
  private final Consumer<R> receiver;
  private @Nullable I wanted;
  private boolean running;

  public BackgroundValue(
      String name, Executor ui, Duration delay, Function<I, R> work, Consumer<R> receiver) {
    thread = Executors.newSingleThreadScheduledExecutor(World.threads("sceneloft-" + name + "-"));
    thread.execute(LowPriority::giveWay);
    this.ui = ui;
    this.delay = delay;
    this.work = work;
    this.receiver = receiver;
  }

  public void request(I input) {
    if (!input.equals(wanted)) {
      wanted = input;
      schedule();
    }
  }

  /** Whether the last result is that of the newest input. */
  public boolean isCurrent() {
    return !running;
  }

  private void schedule() {
    if (!running && !thread.isShutdown()) {
      running = true;
      var _ =
          thread.schedule(() -> ui.execute(this::start), delay.toMillis(), TimeUnit.MILLISECONDS);
    }
  }

  private void start() {
    I input = requireNonNull(wanted);
    if (!thread.isShutdown()) {
      CompletableFuture<R> result = CompletableFuture.supplyAsync(() -> work.apply(input), thread);
      var _ = result.whenComplete((_, _) -> ui.execute(() -> finish(input, result)));
    }
  }

  private void finish(I input, CompletableFuture<R> result) {
    running = false;
    if (!input.equals(wanted)) {
      schedule();
    }
    if (!thread.isShutdown()) {
      receiver.accept(result.join());
    }
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }
}
