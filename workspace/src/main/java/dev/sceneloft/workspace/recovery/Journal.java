package dev.sceneloft.workspace.recovery;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.asset.LocalFolder;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.patch.Diff;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.system.FileMoves;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.workspace.rewrite.PathMove;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one editor's unsaved work on disk, in a folder that it locks for as long as it runs. A
 * folder that is locked therefore belongs to a second editor, and one that is not to an editor that
 * died.
 */
public final class Journal implements AutoCloseable {
  private static final Duration BETWEEN_WRITES = Duration.ofMillis(200);
  private static final Duration BETWEEN_RETRIES = Duration.ofSeconds(1);
  private static final String LOCK = "lock";

  private static final String SUFFIX = ".jsonl";

  private final ScheduledThreadPoolExecutor thread =
      new ScheduledThreadPoolExecutor(1, World.threads("sceneloft-journal-"));
  private final AtomicReference<@Nullable Map<Object, Unsaved>> waiting = new AtomicReference<>();
  private final Project project;
  private final Consumer<BadInput> failures;
  private final String folder = LocalFolder.JOURNALS + "/" + Ids.random();

  // The rest is for the journal's thread alone.
  private final Map<Object, Kept> kept = new HashMap<>();

  /** By their folders' paths in the project, whose own folder may be renamed meanwhile. */
  private final Map<String, FileChannel> locks = new HashMap<>();

  private boolean failing;
  private boolean dropsLeftovers;

  /** What other editors have left, and whether one of them is still running. */
  public record Survey(List<Unsaved> leftBehind, boolean isShared) {}

  /** A journal file, and what it holds; null after a write that failed. */
  private record Kept(String file, @Nullable Unsaved work) {}

  /** {@code failures} hears, on the journal's thread, when writing stops working. */
  public Journal(Project project, Consumer<BadInput> failures) {
    this.project = project;
    this.failures = failures;
    thread.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
  }

  /** Takes this editor's lock, and those of editors that died, whose work it reads. */
  public Survey survey() {
    return CompletableFuture.supplyAsync(this::look, thread).join();
  }

  /** Says what is unsaved now, each under a key that stays the same. It never waits. */
  public void keep(Map<Object, Unsaved> work) {
    if (waiting.getAndSet(work) == null) {
      flushAfter(BETWEEN_WRITES);
    }
  }

  private void flushAfter(Duration delay) {
    try {
      var _ = thread.schedule(this::flush, delay.toMillis(), TimeUnit.MILLISECONDS);
    } catch (RejectedExecutionException _) {
      // It has been closed.
    }
  }

  /** Waits until all that it was told is on disk. */
  public void sync() {
    if (!thread.isShutdown()) {
      CompletableFuture.runAsync(this::flush, thread).join();
    }
  }

  /** Notes a move that is about to be made, and waits for that. */
  public void beginMove(PathMove move) {
    CompletableFuture.runAsync(
            () -> {
              flush();
              try {
                MoveNote.write(lockOwn(), move);
              } catch (IOException | BadInput _) {
                // The work is still recovered, with its old paths.
              }
            },
            thread)
        .join();
  }

  /** Says that the work which it was last told of has followed the move. */
  public void endMove() {
    thread.execute(() -> {
      flush();
      try {
        if (!failing) {
          MoveNote.delete(project.root().resolve(folder));
        }
      } catch (IOException _) {
        // Following a move twice changes nothing.
      }
    });
  }

  /** Moves what other editors left to the trash, once this one's own work is safe. */
  public void dropLeftovers() {
    thread.execute(() -> {
      dropsLeftovers = true;
      flush();
    });
  }

  private Survey look() {
    List<Unsaved> found = new ArrayList<>();
    boolean shared = false;
    try {
      Path own = lockOwn();
      for (Path other : list(requireNonNull(own.getParent()))) {
        if (other.equals(own) || !Files.isDirectory(other, LinkOption.NOFOLLOW_LINKS)) {
          continue;
        }
        if (lock(other)) {
          List<Unsaved> work =
              list(other).stream()
                  .filter(file -> file.toString().endsWith(SUFFIX))
                  .flatMap(file -> Stream.ofNullable(JournalFormat.read(file, project.registry())))
                  .toList();
          found.addAll(MoveNote.apply(project, other, work));

          if (work.isEmpty()) {
            release(project.pathOf(other), false);
          }
        } else {
          shared = true;
        }
      }
    } catch (IOException | BadInput _) {
      // A read-only project can still be looked at. The first edit says that it is not being kept.
    }
    return new Survey(found, shared);
  }

  private void flush() {
    Map<Object, Unsaved> work = waiting.getAndSet(null);
    try {
      if (work != null) {
        // What has been saved or given up goes first: that needs no space, and frees some.
        for (Object key : List.copyOf(kept.keySet())) {
          if (!work.containsKey(key)) {
            Files.deleteIfExists(project.root().resolve(requireNonNull(kept.get(key)).file()));
            kept.remove(key);
          }
        }
        for (Map.Entry<Object, Unsaved> each : work.entrySet()) {
          write(each.getKey(), each.getValue());
        }
        failing = false;
      }
      if (dropsLeftovers && !failing) {
        dropsLeftovers = false;
        List.copyOf(locks.keySet()).stream()
            .filter(other -> !other.equals(folder))
            .forEach(other -> release(other, true));
      }
    } catch (IOException | RuntimeException | OutOfMemoryError failure) {
      if (!failing) {
        failures.accept(
            new BadInput(
                LocalFolder.JOURNALS,
                0,
                "unsaved work is not being kept against a crash: " + failure.getMessage()));
      }
      failing = true;
      if (work != null && waiting.compareAndSet(null, work)) {
        flushAfter(BETWEEN_RETRIES);
      }
    }
  }

  private void write(Object key, Unsaved work) throws IOException {
    lockOwn();
    Kept last =
        requireNonNullElse(kept.get(key), new Kept(folder + "/" + Ids.random() + SUFFIX, null));
    Path file = project.locate(last.file());
    boolean isThere = Files.exists(file);
    if (isThere && work.equals(last.work())) {
      return;
    }
    kept.put(key, new Kept(last.file(), null));
    if (isThere
        && last.work() instanceof Unsaved.Scene before
        && work instanceof Unsaved.Scene now
        && before.base().equals(now.base())
        && before.inPlaceOf().equals(now.inPlaceOf())
        && Objects.equals(before.path(), now.path())) {
      try (FileChannel channel = FileChannel.open(file, StandardOpenOption.APPEND)) {
        JournalFormat.append(
            Diff.between(before.tree(), now.tree()), Channels.newOutputStream(channel));
        channel.force(false);
      }
    } else {
      AtomicFile.write(file, folder, out -> JournalFormat.write(work, out));
    }
    kept.put(key, new Kept(last.file(), work));
  }

  private Path lockOwn() throws IOException {
    Path own = Files.createDirectories(LocalFolder.prepare(project, folder));
    // Something like `git clean -x` may have deleted the folder, and the lock with it.
    if (!locks.containsKey(folder) || !Files.exists(own.resolve(LOCK))) {
      FileChannel lost = locks.remove(folder);
      if (lost != null) {
        lost.close();
      }
      lock(own);
    }
    return own;
  }

  private boolean lock(Path place) throws IOException {
    FileChannel channel =
        FileChannel.open(
            place.resolve(LOCK),
            StandardOpenOption.CREATE,
            StandardOpenOption.WRITE,
            LinkOption.NOFOLLOW_LINKS);
    try {
      if (channel.tryLock() != null) {
        locks.put(project.pathOf(place), channel);
        return true;
      }
    } catch (OverlappingFileLockException _) {
      // Another window of this process holds it.
    }
    channel.close();
    return false;
  }

  private void release(String path, boolean toTrash) {
    Path place = project.root().resolve(path);
    try {
      requireNonNull(locks.remove(path)).close();
      if (toTrash) {
        FileMoves.move(
            place,
            Files.createDirectories(project.locate(LocalFolder.TRASH))
                .resolve("recovery-" + place.getFileName()));
      } else {
        for (Path file : list(place)) {
          Files.delete(file);
        }
        Files.delete(place);
      }
    } catch (IOException _) {
      // It stays, and the next start looks at it again.
    }
  }

  private static List<Path> list(Path place) throws IOException {
    try (Stream<Path> files = Files.list(place)) {
      return files.sorted().toList();
    }
  }

  /** Forgets this editor's own work, which the user has saved or given up. */
  @Override
  public void close() {
    if (thread.isShutdown()) {
      return;
    }
    waiting.set(null);
    CompletableFuture.runAsync(
            () -> {
              waiting.set(null);
              if (locks.containsKey(folder)) {
                release(folder, false);
              }
              for (FileChannel other : locks.values()) {
                try {
                  other.close();
                } catch (IOException _) {
                  // The lock ends with the process.
                }
              }
            },
            thread)
        .join();
    thread.close();
  }
}
