package dev.sceneloft.runtime.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.system.FileMoves;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.regex.Pattern;

/** Replaces a file in one step: after any failure or crash, the old file is still whole. */
public final class AtomicFile {
  private static final Pattern TEMPORARY = Pattern.compile("\\.[0-9a-f]{16}\\.tmp");

  /** Writes the new content. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private AtomicFile() {}

  /** Writes text as UTF-8. */
  public static void writeText(Path path, String name, String text) {
    write(path, name, out -> out.write(text.getBytes(UTF_8)));
  }

  /** Writes a file and any folders that it needs; {@code name} is what messages call it. */
  public static void write(Path path, String name, Content content) {
    try {
      boolean exists = Files.exists(path);
      Path target = exists ? path.toRealPath() : path.toAbsolutePath();
      if (exists && !Files.isWritable(target)) {
        throw new AccessDeniedException(name);
      }
      Path folder = Files.createDirectories(requireNonNull(target.getParent()));
      boolean written;
      do {
        written = writeThrough(temporaryIn(folder), target, exists, content);
      } while (!written);
    } catch (IOException e) {
      throw BadInput.of(name, "cannot be saved", e);
    }
  }

  /** A hidden path in a folder, which nothing has yet. */
  public static Path temporaryIn(Path folder) {
    return folder.resolve("." + Ids.random() + ".tmp");
  }

  /** Whether a path is one that {@link #temporaryIn} gives. */
  public static boolean isTemporary(Path path) {
    return TEMPORARY.matcher(String.valueOf(path.getFileName())).matches();
  }

  /** False if the temporary file was taken for a leftover, in the moment before it was locked. */
  private static boolean writeThrough(Path temporary, Path target, boolean exists, Content content)
      throws IOException {
    try (FileChannel channel =
        FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
      if (!FileLocks.tryLock(channel) || Files.notExists(temporary)) {
        return false;
      }
      content.writeTo(Channels.newOutputStream(channel));
      channel.force(true);
      if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
        Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
      }
      FileMoves.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
      return true;
    } finally {
      if (Files.exists(temporary)) {
        Files.deleteIfExists(temporary);
      }
    }
  }
}
