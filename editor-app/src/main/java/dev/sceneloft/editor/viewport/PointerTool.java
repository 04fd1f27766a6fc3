package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.render.RenderRequest;
import javafx.scene.input.MouseEvent;
import org.joml.Vector2dc;

/** A tool that takes the primary button in the Scene view for itself. */
public interface PointerTool extends SceneTool {
  /** The pointer has moved, with the button down or up. */
  void move(RenderRequest request, Vector2dc pointer, MouseEvent event);

  void press(RenderRequest request, Vector2dc pointer);

  void release();
}
