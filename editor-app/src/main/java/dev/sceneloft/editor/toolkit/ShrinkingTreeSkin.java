package dev.sceneloft.editor.toolkit;

import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.TreeViewSkin;
import javafx.scene.control.skin.VirtualFlow;

/** Gives a tree a {@link ShrinkingFlow}. The style sheet gives this skin to every tree. */
public final class ShrinkingTreeSkin<T> extends TreeViewSkin<T> {
  public ShrinkingTreeSkin(TreeView<T> tree) {
    super(tree);
  }

  @Override
  protected VirtualFlow<TreeCell<T>> createVirtualFlow() {
    return new ShrinkingFlow<>();
  }
}
