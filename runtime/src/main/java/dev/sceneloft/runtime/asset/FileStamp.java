package dev.sceneloft.runtime.asset;

import dev.sceneloft.runtime.problem.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Enough of a file's state to notice that something else has written it.
 *
 * @param parts the stamps of the files that hold parts of its content, as a scene's terrains do
 */
public record FileStamp(@Nullable FileTime modified, long size, Map<String, FileStamp> parts) {
  public static final FileStamp MISSING = new FileStamp(null, 0, Map.of());

  /** Equal to that of no file, so that the file is read again. */
  public static final FileStamp UNKNOWN = new FileStamp(null, -1, Map.of());

  public static FileStamp of(Project project, String path) {
    try {
      BasicFileAttributes attributes =
          Files.readAttributes(project.locate(path), BasicFileAttributes.class);
      return new FileStamp(attributes.lastModifiedTime(), attributes.size(), Map.of());
    } catch (IOException | BadInput _) {
      return MISSING;
    }
  }

  /** The stamp that the file, with these same parts, has now. */
  public FileStamp again(Project project, String path) {
    FileStamp own = of(project, path);
    return own.equals(MISSING) ? own : own.withParts(project, parts.keySet());
  }

  public boolean isCurrent(Project project, String path) {
    return equals(again(project, path));
  }

  /** Whether writing the file and its parts would replace only what this stamp has seen. */
  public boolean isSafeToReplace(Project project, String path) {
    FileStamp now = of(project, path);
    return (now.equals(MISSING) || now.equals(with(Map.of())))
        && parts.entrySet().stream()
            .allMatch(part -> part.getValue().isSafeToReplace(project, part.getKey()));
  }

  /** A part that has changed since an earlier stamp, if the file itself has not. */
  public Optional<String> changedPart(FileStamp earlier) {
    return parts.keySet().stream()
        .filter(path ->
            with(earlier.parts).equals(earlier)
                && !Objects.equals(parts.get(path), earlier.parts.get(path)))
        .sorted()
        .findFirst();
  }

  FileStamp withParts(Project project, Collection<String> paths) {
    return with(
        paths.stream()
            .distinct()
            .collect(Collectors.toMap(path -> path, path -> of(project, path))));
  }

  FileStamp with(Map<String, FileStamp> newParts) {
    return new FileStamp(modified, size, Map.copyOf(newParts));
  }
}
