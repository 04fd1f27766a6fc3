package dev.sceneloft.runtime.asset;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.FileLocks;
import dev.sceneloft.runtime.format.JsonReader;
import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.system.FileMoves;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A change to several of a project's files that is made whole or not at all. Its plan is on disk
 * before the first file is touched, and each old file is kept until the last is written. Whoever
 * next finds a plan that nobody is working on rolls it back, which needs no free space.
 *
 * <p>It goes back and not forward because the recovery journal still has the old paths then.
 */
public final class Transaction {
  private static final String FOLDER = LocalFolder.NAME + "/change";
  private static final String PLAN = FOLDER + "/plan.json";
  private static final String LOCK = LocalFolder.NAME + "/change.lock";

  /** The plan of a change that was rolled back, until an editor has told of it. */
  private static final String ROLLED_BACK = LocalFolder.NAME + "/rolled-back.json";

  private static final Pattern GIT = Pattern.compile("(?i)(^|/)\\.git(/|$)");
  private static final String LABEL = "label";
  private static final String FROM = "from";
  private static final String TO = "to";

  /**
   * Each path that is moved, with its new one. An earlier editor's plan has one, as from and to.
   */
  private static final String MOVES = "moves";

  /** Each path that is written, with the digest of its new content. */
  private static final String WRITES = "writes";

  private final Project project;
  private final Fields plan;

  /** A file or folder that goes to a path that nothing has. */
  public record Move(String from, String to) {}

  private Transaction(Project project, Fields plan) {
    this.project = project;
    this.plan = plan;
  }

  /** Makes the moves, and then the writes, whose paths are those after them. */
  public static void commit(
      Project project, String label, List<Move> moves, Map<String, byte[]> writes) {
    Fields.Builder digests = new Fields.Builder();
    writes.forEach((path, content) -> digests.add(path, Value.of(digest(content))));
    Fields.Builder targets = new Fields.Builder();
    moves.forEach(move -> targets.add(move.from(), Value.of(move.to())));
    Fields plan =
        Fields.of(LABEL, Value.of(label))
            .with(WRITES, digests.build())
            .with(MOVES, targets.build());
    try (Closeable _ = FileLocks.acquire(LocalFolder.prepare(project, LOCK))) {
      rollBackAbandoned(project);
      Folders.delete(project.locate(FOLDER));
      new Transaction(project, plan).run(moves, writes);
    } catch (IOException e) {
      throw BadInput.of(LocalFolder.NAME, "cannot be written", e);
    }
  }

  /**
   * Waits for a change that is under way, and rolls back one that was cut short. True if there was
   * either, so that what was read before is out of date.
   */
  public static boolean recover(Project project) {
    if (!Files.exists(project.root().resolve(PLAN))) {
      return false;
    }
    try (Closeable _ = FileLocks.acquire(project.locate(LOCK))) {
      rollBackAbandoned(project);
      return true;
    } catch (IOException e) {
      throw BadInput.of(PLAN, "this change to the project is half made, and cannot be undone", e);
    }
  }

  /** The label of the last change that {@link #recover} rolled back, once; otherwise null. */
  public static @Nullable String takeRolledBack(Project project) {
    Path file = project.root().resolve(ROLLED_BACK);
    try {
      String label = Files.exists(file) ? JsonReader.readObject(file, PLAN).text(LABEL) : null;
      return label != null && Files.deleteIfExists(project.locate(ROLLED_BACK)) ? label : null;
    } catch (IOException | BadInput _) {
      return null;
    }
  }

  private static void rollBackAbandoned(Project project) throws IOException {
    Path file = project.locate(PLAN);
    if (Files.exists(file)) {
      Transaction abandoned = new Transaction(project, JsonReader.readObject(file, PLAN));
      abandoned.rollBack();
      FileMoves.move(file, project.locate(ROLLED_BACK), StandardCopyOption.ATOMIC_MOVE);
      abandoned.dropBackups();
    }
  }

  private void run(List<Move> moves, Map<String, byte[]> writes) throws IOException {
    Path file = project.locate(PLAN);
    AtomicFile.write(file, PLAN, out -> JsonWriter.write(plan, out));
    try {
      moves.forEach(this::move);
      int index = 0;
      for (Map.Entry<String, byte[]> write : writes.entrySet()) {
        write(index++, write.getKey(), write.getValue());
      }
      Files.delete(file);
    } catch (IOException | RuntimeException | Error failure) {
      try {
        rollBack();
        Files.delete(file);
        dropBackups();
      } catch (IOException | BadInput again) {
        // The plan stays, for the next look at the project.
        failure.addSuppressed(again);
      }
      throw failure;
    }
    dropBackups();
  }

  private void move(Move move) {
    try {
      Path target = project.locate(move.to());
      Files.createDirectories(requireNonNull(target.getParent()));
      // Where letter case does not count, only this form of move changes it.
      FileMoves.move(project.locate(move.from()), target, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw BadInput.of(move.from(), "cannot be moved", e);
    }
  }

  private void write(int index, String path, byte[] content) {
    Path file = project.locate(path);
    try {
      if (Files.exists(file)) {
        backUp(file.toRealPath(), backup(index));
      } else {
        Files.createFile(markOfNewFile(index));
      }
    } catch (IOException e) {
      throw BadInput.of(path, "cannot be saved", e);
    }
    AtomicFile.write(file, path, out -> out.write(content));
  }

  /** A link costs no time or space, and keeps the file's date and permissions. */
  private static void backUp(Path file, Path backup) throws IOException {
    try {
      Files.createLink(backup, file);
    } catch (IOException | UnsupportedOperationException _) {
      AtomicFile.write(backup, FOLDER, out -> Files.copy(file, out));
    }
  }

  /** It can be cut short and run again. What someone has changed since is left as it is. */
  private void rollBack() throws IOException {
    Fields writes = plan.fields(WRITES);
    for (int i = 0; i < writes.size(); i++) {
      Path file = outsideGit(writes.key(i));
      if (Files.isRegularFile(file)
          && writes.value(i).equals(Value.of(digest(Files.readAllBytes(file))))) {
        restore(i, file.toRealPath());
      }
    }
    Fields moves = plan.fields(MOVES);
    for (int i = 0; i < moves.size(); i++) {
      moveBack(moves.key(i), moves.value(i) instanceof Value.Text(String to) ? to : null);
    }
    moveBack(plan.text(FROM), plan.text(TO));
  }

  private void moveBack(@Nullable String from, @Nullable String to) throws IOException {
    if (from != null && to != null) {
      Path old = outsideGit(from);
      Path moved = outsideGit(to);
      if (Files.exists(moved, LinkOption.NOFOLLOW_LINKS)
          && (!Files.exists(old) || Files.isSameFile(old, moved))) {
        Files.createDirectories(requireNonNull(old.getParent()));
        FileMoves.move(moved, old, StandardCopyOption.ATOMIC_MOVE);
      }
    }
  }

  private void restore(int index, Path file) throws IOException {
    Path backup = backup(index);
    if (Files.isRegularFile(backup, LinkOption.NOFOLLOW_LINKS)) {
      try {
        FileMoves.move(backup, file, StandardCopyOption.ATOMIC_MOVE);
      } catch (AtomicMoveNotSupportedException _) {
        AtomicFile.write(file, project.pathOf(file), out -> Files.copy(backup, out));
      }
    } else if (Files.exists(markOfNewFile(index))) {
      Files.delete(file);
    }
  }

  /** A plan may have come with someone else's project, and git runs what its own folder names. */
  private Path outsideGit(String path) throws IOException {
    Path file = project.locate(path);
    Path existing = file;
    while (!Files.exists(existing)) {
      existing = requireNonNull(existing.getParent());
    }
    if (GIT.matcher(path + "/" + project.pathOf(existing.toRealPath())).find()) {
      throw new BadInput(PLAN, 0, "it names git's own files, so no editor wrote it; delete it");
    }
    return file;
  }

  private void dropBackups() {
    try {
      Folders.delete(project.locate(FOLDER));
    } catch (IOException _) {
      // With no plan they mean nothing, and the next change removes them.
    }
  }

  private Path backup(int index) {
    return project.locate(FOLDER + "/" + index + ".old");
  }

  private Path markOfNewFile(int index) {
    return project.locate(FOLDER + "/" + index + ".new");
  }

  private static String digest(byte[] content) {
    return UUID.nameUUIDFromBytes(content).toString();
  }
}
