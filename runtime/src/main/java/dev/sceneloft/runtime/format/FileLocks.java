package dev.sceneloft.runtime.format;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Locks that tell a file in use from one that a killed program left. They end with the channel. */
public final class FileLocks {
  private static final Duration MAX_WAIT = Duration.ofMinutes(1);
  private static final Duration RETRY = Duration.ofMillis(2);

  private FileLocks() {}

  /** False if another program or thread holds the file. */
  public static boolean tryLock(FileChannel channel) {
    try {
      // Windows lets nobody read what is locked, so the lock lies beyond any content.
      return channel.tryLock(Long.MAX_VALUE - 1, 1, false) != null;
    } catch (OverlappingFileLockException _) {
      return false;
    } catch (IOException _) {
      // Some network file systems have no locks, and must still be usable.
      return true;
    }
  }

  /** Opens a file that is there only to be locked. */
  public static FileChannel open(Path file) throws IOException {
    return FileChannel.open(
        file, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
  }

  /** Waits for a lock file. It polls, because {@code lock} does not wait for another thread. */
  public static Closeable acquire(Path file) throws IOException {
    FileChannel channel = open(file);
    long start = System.nanoTime();
    while (!tryLock(channel)) {
      if (System.nanoTime() - start > MAX_WAIT.toNanos()) {
        channel.close();
        throw new IOException("another program has been using it for over a minute");
      }
      LockSupport.parkNanos(RETRY.toNanos());
    }
    return channel;
  }
}
