package dev.sceneloft.runtime.asset;

import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.FileLocks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** Removes the temporary files and folders that killed programs left. */
public final class TempFiles {
  private TempFiles() {}

  /** Sweeps a folder and those below it. What is in use, or in others' hidden folders, stays. */
  public static void sweep(Path top) {
    Deque<Path> folders = new ArrayDeque<>(List.of(top));
    while (!folders.isEmpty()) {
      for (Path entry : list(folders.pop())) {
        String name = String.valueOf(entry.getFileName());
        if (AtomicFile.isTemporary(entry)) {
          deleteIfAbandoned(entry);
        } else if ((!name.startsWith(".") || name.equals(LocalFolder.NAME))
            && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
          folders.push(entry);
        }
      }
    }
  }

  /** The temporary files and folders that lie directly in a folder. */
  public static List<Path> in(Path folder) {
    return list(folder).stream().filter(AtomicFile::isTemporary).toList();
  }

  private static List<Path> list(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.toList();
    } catch (IOException | UncheckedIOException _) {
      return List.of();
    }
  }

  private static void deleteIfAbandoned(Path temporary) {
    try (FileChannel channel =
        Files.isDirectory(temporary, LinkOption.NOFOLLOW_LINKS)
            ? FileLocks.open(temporary.resolve(TempFolder.LOCK))
            : FileChannel.open(temporary, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
      if (FileLocks.tryLock(channel)) {
        Folders.delete(temporary);
      }
    } catch (IOException _) {
      // It has gone meanwhile, or is not this user's to delete.
    }
  }
}
