package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.view.DrawList;
import org.jspecify.annotations.Nullable;

/** Lets the render threads of several views share the work of listing one tree. */
final class LastDrawList {
  private @Nullable DrawList scene;

  synchronized DrawList of(RenderThread.Request request) {
    if (scene == null
        || !scene.tree().equals(request.tree())
        || !scene.overrides().equals(request.overrides())
        || !scene.assetCache().equals(request.assetCache())) {
      scene = new DrawList(request.tree(), request.overrides(), request.assetCache());
    }
    return scene;
  }
}
