package dev.sceneloft.runtime.asset;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.stream.Stream;

/** Work on whole folders. Links are copied and deleted, never followed. */
public final class Folders {
  private Folders() {}

  /** Whether a folder is missing, or holds nothing but hidden files. */
  public static boolean isVacant(Path folder) throws IOException {
    try (Stream<Path> present = Files.exists(folder) ? Files.list(folder) : Stream.empty()) {
      return present.allMatch(file -> String.valueOf(file.getFileName()).startsWith("."));
    }
  }

  /** Copies over what is there. */
  public static void copy(Path from, Path to) throws IOException {
    for (Path file : walk(from)) {
      Path copy = to.resolve(from.relativize(file).toString());
      if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
        Files.createDirectories(copy);
      } else {
        Files.copy(file, copy, LinkOption.NOFOLLOW_LINKS, StandardCopyOption.REPLACE_EXISTING);
      }
    }
  }

  /** Deletes a file or a folder, if it is there. */
  public static void delete(Path path) throws IOException {
    for (Path file :
        Files.exists(path, LinkOption.NOFOLLOW_LINKS) ? walk(path).reversed() : List.<Path>of()) {
      // Windows deletes no file that is read-only, as a runtime's licences are.
      if (Files.getFileAttributeView(file, PosixFileAttributeView.class) == null
          && !Files.isWritable(file)) {
        Files.setAttribute(file, "dos:readonly", false, LinkOption.NOFOLLOW_LINKS);
      }
      Files.delete(file);
    }
  }

  private static List<Path> walk(Path top) throws IOException {
    try (Stream<Path> files = Files.walk(top)) {
      return files.toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }
}
