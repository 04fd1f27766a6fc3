package dev.sceneloft.editor.toolkit;

import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** Something that a drag can end on. Points are in the target node's own coordinates. */
public interface DropTarget {

  /** What dropping here would do, or null if it is refused. */
  @Nullable Runnable offer(Payload payload, Point2D at);

  /** Whether it draws what is dragged itself, which the drag's label would then cover. */
  default boolean drawsDragged() {
    return false;
  }

  /** The drag has moved on, or ended. */
  default void leave() {}
}
