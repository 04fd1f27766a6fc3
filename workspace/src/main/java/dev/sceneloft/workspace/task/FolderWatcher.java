package dev.sceneloft.workspace.task;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.ClosedWatchServiceException;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hears of changes in some folders, and tells of each burst of them once. */
public final class FolderWatcher implements AutoCloseable {
  /** A program that writes a file, or git with many, is given this long to finish. */
  private static final Duration SETTLING = Duration.ofMillis(120);

  private final Runnable onChange;
  private @Nullable WatchService service;
  private boolean closed;

  public FolderWatcher(Runnable onChange) {
    this.onChange = onChange;
  }

  public synchronized void watch(List<Path> folders) {
    for (Path folder : closed ? List.<Path>of() : folders) {
      try {
        if (service == null) {
          WatchService made = folder.getFileSystem().newWatchService();
          service = made;
          Thread.ofPlatform().name("sceneloft-watcher").daemon().start(() -> listen(made));
        }
        folder.register(
            service,
            StandardWatchEventKinds.ENTRY_CREATE,
            StandardWatchEventKinds.ENTRY_DELETE,
            StandardWatchEventKinds.ENTRY_MODIFY);
      } catch (IOException _) {
        // It is gone, or the system allows no more watches. Returning to the window still looks.
      }
    }
  }

  private void listen(WatchService events) {
    try {
      while (true) {
        WatchKey key = events.take();
        Thread.sleep(SETTLING);
        for (; key != null; key = events.poll()) {
          key.pollEvents();
          key.reset();
        }
        onChange.run();
      }
    } catch (ClosedWatchServiceException | InterruptedException _) {
      // The project has been closed.
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    try {
      if (service != null) {
        service.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
