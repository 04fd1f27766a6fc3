package dev.sceneloft.workspace.project;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.problem.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** Enough of a file's state to notice that something else has written it. */
public record FileStamp(@Nullable FileTime modified, long size) {
  public static final FileStamp MISSING = new FileStamp(null, 0);

  public static FileStamp of(Project project, String path) {
    try {
      BasicFileAttributes attributes =
          Files.readAttributes(project.locate(path), BasicFileAttributes.class);
      return new FileStamp(attributes.lastModifiedTime(), attributes.size());
    } catch (IOException | BadInput _) {
      return MISSING;
    }
  }

  /** Whether the file has been written since this stamp was taken. One that is gone has not. */
  public boolean isOutdated(Project project, String path) {
    FileStamp now = of(project, path);
    return !now.equals(this) && !now.equals(MISSING);
  }
}
