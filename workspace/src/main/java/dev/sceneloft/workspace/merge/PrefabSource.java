package dev.sceneloft.workspace.merge;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.scene.Tree;
import org.jspecify.annotations.Nullable;

/** Where a merge learns which nodes a prefab has. The files themselves do not say. */
@FunctionalInterface
public interface PrefabSource {
  /** Knows no prefab, so a merge raises a conflict wherever the answer would matter. */
  PrefabSource NONE = _ -> null;

  /** The tree of a file whose one entry is an instance; null if its prefab cannot be read. */
  @Nullable Tree expand(SceneFile instance);
}
