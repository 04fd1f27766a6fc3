package dev.sceneloft.workspace.task;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands values to another thread, which gets only the newest and never builds up a backlog. */
public final class Latest<T> {
  private final AtomicReference<@Nullable T> waiting = new AtomicReference<>();
  private final Executor thread;
  private final Consumer<T> receiver;

  public Latest(Executor thread, Consumer<T> receiver) {
    this.thread = thread;
    this.receiver = receiver;
  }

  /** Returns the value that this one replaces before it was delivered, or null. */
  public @Nullable T offer(T value) {
    T dropped = waiting.getAndSet(value);
    if (dropped == null) {
      thread.execute(() -> receiver.accept(requireNonNull(waiting.getAndSet(null))));
    }
    return dropped;
  }
}
