package dev.sceneloft.workspace.recovery;

import dev.sceneloft.runtime.scene.Tree;
import org.jspecify.annotations.Nullable;

/** Work that is not in its file yet, with what the file held. */
public sealed interface Unsaved {
  /** Null for a scene that has never been saved. */
  @Nullable String path();

  /** A scene or prefab. Trees that were recovered hold what their file stores, and nothing more. */
  record Scene(@Nullable String path, Tree base, Tree tree) implements Unsaved {}

  /** A script. */
  record Script(String path, String base, String text) implements Unsaved {}
}
