package dev.sceneloft.workspace.task;

import dev.sceneloft.runtime.system.Os;
import io.methvin.watcher.DirectoryWatcher;
import io.methvin.watcher.hashing.FileHasher;
import io.methvin.watcher.visitor.FileTreeVisitor;
import io.methvin.watchservice.MacOSXListeningWatchService;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.WatchService;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Hears of changes in a tree of folders, and tells of each burst of them once. On Windows it is one
 * watch on the root, because a watch on a folder locks all those above it.
 */
public final class FolderWatcher implements AutoCloseable {
  /** A program that writes a file, or git with many, is given this long to finish. */
  private static final long DEBOUNCE_MILLIS = 120;

  private final Predicate<String> enters;
  private final Runnable onChange;
  private final AtomicBoolean pending = new AtomicBoolean();
  private @Nullable Watch watch;
  private volatile boolean closed;

  private record Watch(Path root, DirectoryWatcher watcher, CompletableFuture<Void> running) {}

  /** {@code enters} says by a folder's name whether changes inside it count. */
  public FolderWatcher(Predicate<String> enters, Runnable onChange) {
    this.enters = enters;
    this.onChange = onChange;
  }

  /** Starts to watch a folder in place of any other, or again if the watch on it has ended. */
  public synchronized void watch(Path root) {
    if (closed || (watch != null && watch.root().equals(root) && !watch.running().isDone())) {
      return;
    }
    stop();
    try {
      FileTreeVisitor visitor = (start, onFolder, onFile) -> visit(root, start, onFolder, onFile);
      DirectoryWatcher watcher =
          DirectoryWatcher.builder()
              .path(root)
              .fileHashing(false)
              .fileTreeVisitor(visitor)
              .watchService(service(root, visitor))
              .listener(event -> {
                if (event.path() == null || isWatched(root, event.path().getParent())) {
                  noteChange();
                }
              })
              .build();
      watch =
          new Watch(
              root,
              watcher,
              watcher.watchAsync(
                  loop -> Thread.ofPlatform().name("sceneloft-watcher").daemon().start(loop)));
    } catch (IOException _) {
      // The system allows no more watches. Returning to the window still looks.
    }
  }

  /** The JDK's own service for macOS polls every two seconds. */
  private static WatchService service(Path root, FileTreeVisitor visitor) throws IOException {
    return Os.CURRENT != Os.MACOS
        ? root.getFileSystem().newWatchService()
        : new MacOSXListeningWatchService(
            new MacOSXListeningWatchService.Config() {
              @Override
              public double latency() {
                return 0.05;
              }

              @Override
              public @Nullable FileHasher fileHasher() {
                return null;
              }

              @Override
              public FileTreeVisitor fileTreeVisitor() {
                return visitor;
              }
            });
  }

  private boolean isWatched(Path root, @Nullable Path folder) {
    for (Path at = folder;
        at != null && at.startsWith(root) && !at.equals(root);
        at = at.getParent()) {
      if (!enters.test(String.valueOf(at.getFileName()))) {
        return false;
      }
    }
    return true;
  }

  private void visit(
      Path root, Path start, FileTreeVisitor.Callback onFolder, FileTreeVisitor.Callback onFile)
      throws IOException {
    Files.walkFileTree(
        start,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            if (!isWatched(root, folder)) {
              return FileVisitResult.SKIP_SUBTREE;
            }
            try {
              onFolder.call(folder);
            } catch (IOException _) {
              // It is gone, or the system allows no more watches.
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes)
              throws IOException {
            onFile.call(file);
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure) {
            return FileVisitResult.CONTINUE;
          }
        });
  }

  private void noteChange() {
    if (!pending.getAndSet(true)) {
      CompletableFuture.delayedExecutor(DEBOUNCE_MILLIS, TimeUnit.MILLISECONDS, Runnable::run)
          .execute(() -> {
            pending.set(false);
            if (!closed) {
              onChange.run();
            }
          });
    }
  }

  private void stop() {
    try {
      if (watch != null) {
        watch.watcher().close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      watch = null;
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    stop();
  }
}
