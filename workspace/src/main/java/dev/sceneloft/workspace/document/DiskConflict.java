package dev.sceneloft.workspace.document;

import dev.sceneloft.runtime.asset.FileStamp;
import dev.sceneloft.workspace.merge.Merge;
import org.jspecify.annotations.Nullable;

/**
 * A change on disk that could not be taken in without asking.
 *
 * @param stamp the file as it was found
 * @param why what stands in the way, for the user
 * @param isReadable whether the file could be taken as it is
 * @param merge the versions to choose between; null if the file cannot be merged at all
 */
public record DiskConflict(FileStamp stamp, String why, boolean isReadable, @Nullable Merge merge) {
  public static DiskConflict unreadable(FileStamp stamp, String cause) {
    return new DiskConflict(stamp, "cannot be read: " + cause, false, null);
  }

  /**
   * A sentence about the open file that has this clash. It names the side file, if only that has
   * changed.
   */
  public String describe(OpenFile<?> file) {
    return stamp
            .changedPart(file.stored().stamp())
            .map(part -> part + ", which " + file.title() + " uses,")
            .orElse(file.title())
        + " has changed on disk, and "
        + why
        + (why.endsWith("?") || why.endsWith(".") ? "" : ".");
  }
}
