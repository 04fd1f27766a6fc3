package dev.sceneloft.workspace.task;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.world.World;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs file work off the UI thread, one job at a time and in order. */
public final class Background implements AutoCloseable {
  /** Fires when work starts or ends. */
  public final Signal changed = new Signal();

  /** Fires when a job that {@linkplain #runLocked locks} is added or ends. */
  public final Signal lockChanged = new Signal();

  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(World.threads("sceneloft-files-"));
  private final Executor ui;
  private final Consumer<Throwable> failures;
  private final Deque<Job> jobs = new ArrayDeque<>();
  private int locks;

  /** Some work. It can be cancelled if it has a progress. */
  public record Job(String label, @Nullable Progress progress) {}

  public Background(Executor ui, Consumer<Throwable> failures) {
    this.ui = ui;
    this.failures = failures;
  }

  /** What is being done now, or null. */
  public @Nullable Job current() {
    return jobs.peek();
  }

  /** Does the work, then hands its result to the UI thread. A failure of either is reported. */
  public <T> void run(String label, Supplier<T> work, Consumer<T> then) {
    run(label, work, then, () -> {});
  }

  /** {@code always} runs on the UI thread when the work is over, before its result is used. */
  public <T> void run(String label, Supplier<T> work, Consumer<T> then, Runnable always) {
    start(new Job(label, null), work, then, always);
  }

  /** As {@link #run}, for work that reports how far it is, and ends there if it is cancelled. */
  public <T> void runLong(
      String label, Function<Progress, T> work, Consumer<T> then, Runnable always) {
    Progress progress = new Progress();
    start(new Job(label, progress), () -> work.apply(progress), then, always);
  }

  /** As {@link #runLong}, for work that opens or rewrites files, which no edit may overtake. */
  public <T> void runLocked(String label, Function<Progress, T> work, Consumer<T> then) {
    locks++;
    runLong(
        label,
        work,
        then,
        () -> {
          locks--;
          lockChanged.fire();
        });
    lockChanged.fire();
  }

  /** Whether edits and saves must wait for such work. */
  public boolean isLocked() {
    return locks > 0;
  }

  private <T> void start(Job job, Supplier<T> work, Consumer<T> then, Runnable always) {
    if (thread.isShutdown()) {
      return;
    }
    jobs.add(job);
    thread.execute(() -> {
      Runnable outcome = attempt(job.label(), work, then);
      ui.execute(() -> {
        jobs.remove();
        List.<Runnable>of(always, outcome, changed::fire).forEach(this::runGuarded);
      });
    });
    runGuarded(changed::fire);
  }

  /** A step that fails must not keep the next from releasing what the job had locked. */
  private void runGuarded(Runnable step) {
    try {
      step.run();
    } catch (RuntimeException | Error failure) {
      failures.accept(failure);
    }
  }

  private <T> Runnable attempt(String label, Supplier<T> work, Consumer<T> then) {
    try {
      T result = work.get();
      return () -> then.accept(result);
    } catch (OutOfMemoryError _) {
      return () -> failures.accept(new BadInput(label + " needs more memory than Java was given"));
    } catch (RuntimeException | Error failure) {
      return () -> failures.accept(failure);
    }
  }

  /** Waits for the work that is under way, so that a save is never cut short. */
  @Override
  public void close() {
    thread.close();
  }
}
