package dev.sceneloft.runtime.asset;

import dev.sceneloft.runtime.problem.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** Enough of a file's state to notice that something else has written it. */
public record FileStamp(@Nullable FileTime modified, long size) {
  public static final FileStamp MISSING = new FileStamp(null, 0);

  /** Equal to that of no file, so that the file is read again. */
  public static final FileStamp UNKNOWN = new FileStamp(null, -1);

  public static FileStamp of(Project project, String path) {
    try {
      BasicFileAttributes attributes =
          Files.readAttributes(project.locate(path), BasicFileAttributes.class);
      return new FileStamp(attributes.lastModifiedTime(), attributes.size());
    } catch (IOException | BadInput _) {
      return MISSING;
    }
  }
}
