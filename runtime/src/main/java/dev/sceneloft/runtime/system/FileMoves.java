package dev.sceneloft.runtime.system;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Moves files. Windows refuses to move or replace one that another program has open, as a virus
 * scanner or the search indexer briefly has each new file, so there a move is tried for a while.
 */
public final class FileMoves {
  /** The pauses double, and add up to about two and a half seconds. */
  private static final int MAX_RETRIES = 9;

  private static final Duration FIRST_PAUSE = Duration.ofMillis(5);

  /** One try. */
  interface Attempt {
    void run() throws IOException;
  }

  private FileMoves() {}

  public static void move(Path from, Path to, CopyOption... options) throws IOException {
    retry(
        Os.CURRENT,
        () -> Files.move(from, to, options),
        pause -> LockSupport.parkNanos(pause.toNanos()));
  }

  static void retry(Os os, Attempt attempt, Consumer<Duration> wait) throws IOException {
    for (int retries = 0; ; retries++) {
      try {
        attempt.run();
        return;
      } catch (FileSystemException failure) {
        // The JDK has no class of its own for a sharing violation.
        boolean mayBeLock =
            failure instanceof AccessDeniedException
                || failure.getClass() == FileSystemException.class;
        if (os != Os.WINDOWS || !mayBeLock || retries == MAX_RETRIES) {
          throw failure;
        }
        wait.accept(FIRST_PAUSE.multipliedBy(1L << retries));
      }
    }
  }
}
