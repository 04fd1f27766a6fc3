package dev.sceneloft.workspace.merge;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Instance;
import dev.sceneloft.runtime.scene.Tree;
import org.jspecify.annotations.Nullable;

/** A project's saved prefabs, for a merge. Each is read when it is first asked for. */
public final class ProjectPrefabs implements PrefabSource {
  private final SceneLoader loader;

  public ProjectPrefabs(Project project) {
    loader = new SceneLoader(project, _ -> {});
  }

  @Override
  public synchronized @Nullable Tree expand(SceneFile instance) {
    try {
      Tree tree = loader.expand(instance);
      Instance link = tree.data(tree.root()).instance();
      return link == null || link.source() == null ? null : tree;
    } catch (BadInput _) {
      return null;
    }
  }
}
