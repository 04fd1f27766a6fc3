package dev.sceneloft.runtime.asset;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.format.ProjectSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where a project is. It finds the folder again when it, or one above it, has been renamed. */
final class ProjectFolder {
  /** What the file system knows the folder by, whatever its name; null where it has no such key. */
  private final @Nullable Object key;

  private volatile Path path;

  ProjectFolder(Path path) {
    this.path = path;
    key = keyOf(path);
  }

  Path path() {
    Path last = path;
    if (key != null && !Files.isDirectory(last)) {
      path = search(last).orElse(last);
    }
    return path;
  }

  /** Tries each other name for the highest folder on the way that has gone. */
  private Optional<Path> search(Path last) {
    Path gone = last;
    while (gone.getParent() != null && !Files.exists(gone.getParent())) {
      gone = gone.getParent();
    }
    Path below = gone.relativize(last);
    try (Stream<Path> siblings = Files.list(requireNonNullElse(gone.getParent(), gone))) {
      return siblings
          .filter(sibling -> Files.isDirectory(sibling, LinkOption.NOFOLLOW_LINKS))
          .map(sibling -> sibling.resolve(below))
          .filter(found ->
              Objects.equals(key, keyOf(found))
                  && Files.exists(found.resolve(ProjectSettings.FILE_NAME)))
          .findFirst();
    } catch (IOException | UncheckedIOException _) {
      return Optional.empty();
    }
  }

  private static @Nullable Object keyOf(Path folder) {
    try {
      return Files.readAttributes(folder, BasicFileAttributes.class).fileKey();
    } catch (IOException _) {
      return null;
    }
  }
}
