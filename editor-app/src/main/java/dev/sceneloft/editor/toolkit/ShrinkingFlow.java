package dev.sceneloft.editor.toolkit;

import java.util.List;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.skin.VirtualFlow;

/**
 * Goes to the end when the rows in view are removed. JavaFX's own flow lays out from a row past the
 * end, and logs "index exceeds maxCellCount".
 */
final class ShrinkingFlow<T extends IndexedCell<?>> extends VirtualFlow<T> {
  @Override
  protected void layoutChildren() {
    List<T> cells = getCells();
    if (!cells.isEmpty()
        && cells.getFirst().getIndex() > 0
        && cells.getLast().getIndex() >= getCellCount()) {
      // It has just forgotten its rows' heights, and this makes it measure them again.
      scrollToTop(0);
      setPosition(1);
    }
    super.layoutChildren();
  }
}
