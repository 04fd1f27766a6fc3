package dev.sceneloft.editor.toolkit;

import java.util.List;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.ListViewSkin;
import javafx.scene.control.skin.VirtualFlow;

/**
 * Goes to the end of a list when the rows in view are removed. JavaFX's own skin lays out from a
 * row past the end, and logs "index exceeds maxCellCount". The style sheet gives this skin to every
 * list.
 */
public final class ShrinkingListSkin<T> extends ListViewSkin<T> {
  public ShrinkingListSkin(ListView<T> list) {
    super(list);
  }

  @Override
  protected VirtualFlow<ListCell<T>> createVirtualFlow() {
    return new VirtualFlow<>() {
      @Override
      protected void layoutChildren() {
        List<ListCell<T>> cells = getCells();
        if (!cells.isEmpty()
            && cells.getFirst().getIndex() > 0
            && cells.getLast().getIndex() >= getCellCount()) {
          // It has just forgotten its rows' heights, and this makes it measure them again.
          scrollToTop(0);
          setPosition(1);
        }
        super.layoutChildren();
      }
    };
  }
}
