package dev.sceneloft.workspace.share;

import dev.sceneloft.runtime.format.SceneFile;
import org.jspecify.annotations.Nullable;

/**
 * A guest's version of a scene, and what is known of where it came from. Its files are canonical.
 *
 * @param saved what its file on disk holds
 * @param base what its last session ended at, or null
 * @param lineage that of {@code base}
 */
public record GuestCopy(
    SceneFile file, SceneFile saved, @Nullable SceneFile base, Lineage lineage, Source source) {
  /** What it came from by edits that were made in this editor, and by nothing else. */
  public enum Source {
    BASE,
    SAVED_FILE,
    UNKNOWN
  }
}
