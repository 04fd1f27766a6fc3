package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.view.DrawList;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.input.MouseEvent;

/** Edits what lies on the game's screen, in the Game view, while nothing plays. */
public interface GameViewTool {
  /** What the view shows, and the size of the game's screen. */
  record Screen(DrawList scene, double width, double height) {}

  /** What the view's strip says of it. */
  String hint();

  /** {@code at} is on the game's screen. */
  void onMouse(MouseEvent event, Point2D at, Screen screen);

  /** The box on the game's screen that is outlined as selected, if any. */
  Optional<Rectangle2D> outline(Screen screen);
}
