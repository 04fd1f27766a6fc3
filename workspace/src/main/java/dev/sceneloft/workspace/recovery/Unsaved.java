package dev.sceneloft.workspace.recovery;

import dev.sceneloft.runtime.scene.Tree;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Work that is not in its file yet, with what the file held. */
public sealed interface Unsaved {
  /** Null for a scene that has never been saved. */
  @Nullable String path();

  /**
   * A scene or prefab. Trees that were recovered hold what their file stores, and nothing more.
   *
   * @param inPlaceOf the instances through which a prefab is being edited in place, innermost first
   */
  record Scene(@Nullable String path, Tree base, Tree tree, List<OuterInstance> inPlaceOf)
      implements Unsaved {}

  /**
   * An instance, by its id in the document at a path. That is null for one that was never saved.
   */
  record OuterInstance(@Nullable String path, String id) {}

  /** A script. */
  record Script(String path, String base, String text) implements Unsaved {}
}
