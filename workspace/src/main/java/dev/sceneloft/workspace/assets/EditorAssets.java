package dev.sceneloft.workspace.assets;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.task.Latest;
import dev.sceneloft.workspace.task.Signal;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The project's media as the editor gets them: without waiting, and anew when a file changes. */
public final class EditorAssets {
  /** Fires once changes to prefabs or media have been taken in. */
  public final Signal filesChanged = new Signal();

  /** Fires when {@link #assetCache} is another, and views must be drawn again. */
  public final Signal cacheChanged = new Signal();

  private final CurrentProject currentProject;
  private final Latest<Boolean> arrivals;
  private @Nullable AssetCache assetCache;

  public EditorAssets(CurrentProject currentProject, Executor ui) {
    this.currentProject = currentProject;
    arrivals = new Latest<>(ui, _ -> renew());
  }

  /** It is another object whenever what it holds has changed. Its problems are left to Analysis. */
  public AssetCache assetCache() {
    if (assetCache == null) {
      assetCache =
          new AssetCache(currentProject.get().assets(), _ -> {}, () -> arrivals.offer(true));
    }
    return assetCache;
  }

  /** Drops what has been decoded, because files have changed. */
  public void reload() {
    renew();
    filesChanged.fire();
  }

  void renew() {
    assetCache = null;
    cacheChanged.fire();
  }
}
