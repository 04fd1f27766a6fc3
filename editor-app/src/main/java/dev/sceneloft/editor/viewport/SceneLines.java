package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.scene.DebugLine;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.workspace.document.Selection;
import java.util.List;

/**
 * Lines that are drawn into the Scene view's picture, where shapes can hide them. It is an
 * immutable value: the picture is drawn again when the next one is not equal to it.
 */
public interface SceneLines {
  /** Called on the render thread. */
  List<DebugLine> in(DrawList scene, Selection selected);
}
