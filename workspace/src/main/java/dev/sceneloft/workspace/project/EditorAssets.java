package dev.sceneloft.workspace.project;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.workspace.document.Signal;
import dev.sceneloft.workspace.play.Latest;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The project's media as the editor gets them: without waiting, and anew when a file changes. */
public final class EditorAssets {
  /** Fires once changes to prefabs or media have been taken in. */
  public final Signal filesChanged = new Signal();

  private final Workspace workspace;
  private final Latest<Boolean> arrivals;
  private @Nullable AssetCache assetCache;

  EditorAssets(Workspace workspace, Executor ui) {
    this.workspace = workspace;
    arrivals = new Latest<>(ui, _ -> renew());
  }

  /** It is another object whenever what it holds has changed. Its problems are left to Analysis. */
  public AssetCache assetCache() {
    if (assetCache == null) {
      assetCache = new AssetCache(workspace.project().media(), _ -> {}, () -> arrivals.offer(true));
    }
    return assetCache;
  }

  void takeIn() {
    renew();
    filesChanged.fire();
  }

  private void renew() {
    assetCache = null;
    workspace.changed.fire();
  }
}
