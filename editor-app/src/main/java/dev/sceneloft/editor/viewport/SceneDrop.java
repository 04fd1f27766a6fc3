package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.view.Viewpoint;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/**
 * What dropping a file into the Scene view does, where the very point or a tool's state matters.
 */
@FunctionalInterface
public interface SceneDrop {
  /** The action for a drop here, or null to leave the file to others. */
  @Nullable Runnable offer(String path, Viewpoint view, Vector2dc pointer);
}
