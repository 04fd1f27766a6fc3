package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.Gesture;
import java.util.function.Consumer;
import javafx.scene.input.KeyEvent;

/**
 * A tool for the Scene view. One is in hand at a time, until its command or Esc puts it down. It
 * takes the pointer as a {@link PointerTool} or a {@link SubSelectionTool}.
 */
public interface SceneTool {
  /** Whether it has something to work on. While it has not, it stays in hand and does nothing. */
  boolean isAvailable();

  /** What the status bar says when it is taken. */
  default String hint() {
    return "";
  }

  default void activate() {}

  default void deactivate() {}

  /** Draws over the picture. */
  void draw(Pen pen, Viewpoint view);

  /** Ends a drag that is under way, with {@code how}, and says whether there was one. */
  default boolean end(Consumer<Gesture> how) {
    return false;
  }

  /** Whether it has dealt with a command's key in its own way, so that the command does not run. */
  default boolean intercept(String command) {
    return false;
  }

  /**
   * Whether it has taken a key as typed input, such as a size. It hears of keys before commands.
   */
  default boolean takeKey(KeyEvent event) {
    return false;
  }

  /** Whether the selection is drawn without its outline. */
  default boolean hidesOutline() {
    return false;
  }
}
