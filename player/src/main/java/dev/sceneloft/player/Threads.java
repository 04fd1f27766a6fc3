package dev.sceneloft.player;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.world.World;
import java.lang.ref.Reference;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Work on threads whose stacks are deep enough for any script. */
final class Threads {
  private static final int RESERVE_BYTES = 2 << 20;

  private Threads() {}

  static <T> CompletableFuture<T> start(String job, Supplier<T> work) {
    return CompletableFuture.supplyAsync(
        () -> withReserve(work),
        task -> World.threads("sceneloft-" + job + "-").newThread(task).start());
  }

  /** Throws what the work threw. */
  static <T> T await(CompletableFuture<T> work) {
    try {
      return work.join();
    } catch (CompletionException wrapped) {
      if (wrapped.getCause() instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) requireNonNull(wrapped.getCause());
    }
  }

  /** A future needs memory to fail. With the heap full and none held back, it would never end. */
  private static <T> T withReserve(Supplier<T> work) {
    byte[] reserve = new byte[RESERVE_BYTES];
    try {
      return work.get();
    } finally {
      Reference.reachabilityFence(reserve);
    }
  }
}
