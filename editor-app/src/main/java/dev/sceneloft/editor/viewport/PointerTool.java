package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.Gesture;
import java.util.function.Consumer;
import javafx.scene.input.MouseEvent;
import org.joml.Vector2dc;

/** A tool that takes the primary button in the Scene view for itself. */
interface PointerTool {
  /** The pointer has moved, with the button down or up. */
  void move(RenderRequest request, Vector2dc pointer, MouseEvent event);

  void press(RenderRequest request, Vector2dc pointer);

  void release();

  /** Ends what is under way, and says whether there was anything. */
  boolean end(Consumer<Gesture> how);

  void draw(Pen pen, Viewpoint view);
}
