package dev.sceneloft.editor.toolkit;

import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.TableViewSkin;
import javafx.scene.control.skin.VirtualFlow;

/** Gives a table a {@link ShrinkingFlow}. The style sheet gives this skin to every table. */
public final class ShrinkingTableSkin<T> extends TableViewSkin<T> {
  public ShrinkingTableSkin(TableView<T> table) {
    super(table);
  }

  @Override
  protected VirtualFlow<TableRow<T>> createVirtualFlow() {
    return new ShrinkingFlow<>();
  }
}
