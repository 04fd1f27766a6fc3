package dev.sceneloft.workspace.project;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.workspace.document.Signal;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs file work off the UI thread, one job at a time and in order. */
public final class Background implements AutoCloseable {
  /** Fires when work starts or ends. */
  public final Signal changed = new Signal();

  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(World.threads("sceneloft-files-"));
  private final Executor ui;
  private final Consumer<BadInput> failures;
  private final Deque<String> labels = new ArrayDeque<>();

  Background(Executor ui, Consumer<BadInput> failures) {
    this.ui = ui;
    this.failures = failures;
  }

  /** What is being done now, or null. */
  public @Nullable String current() {
    return labels.peek();
  }

  /** Does the work, then hands its result to the UI thread. A failure of either is reported. */
  public <T> void run(String label, Supplier<T> work, Consumer<T> then) {
    run(label, work, then, () -> {});
  }

  /** {@code always} runs on the UI thread when the work is over, before its result is used. */
  public <T> void run(String label, Supplier<T> work, Consumer<T> then, Runnable always) {
    if (thread.isShutdown()) {
      return;
    }
    labels.add(label);
    changed.fire();
    thread.execute(() -> {
      Runnable outcome = attempt(label, work, then);
      ui.execute(() -> {
        labels.remove();
        always.run();
        try {
          outcome.run();
        } catch (BadInput refusal) {
          failures.accept(refusal);
        }
        changed.fire();
      });
    });
  }

  private <T> Runnable attempt(String label, Supplier<T> work, Consumer<T> then) {
    try {
      T result = work.get();
      return () -> then.accept(result);
    } catch (RuntimeException | OutOfMemoryError failure) {
      return () ->
          failures.accept(
              failure instanceof BadInput bad ? bad : new BadInput(label + " failed: " + failure));
    }
  }

  /** Waits for the work that is under way, so that a save is never cut short. */
  @Override
  public void close() {
    thread.close();
  }
}
