package dev.sceneloft.editor.toolkit;

import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.ListViewSkin;
import javafx.scene.control.skin.VirtualFlow;

/** Gives a list a {@link ShrinkingFlow}. The style sheet gives this skin to every list. */
public final class ShrinkingListSkin<T> extends ListViewSkin<T> {
  public ShrinkingListSkin(ListView<T> list) {
    super(list);
  }

  @Override
  protected VirtualFlow<ListCell<T>> createVirtualFlow() {
    return new ShrinkingFlow<>();
  }
}
