package dev.sceneloft.workspace.compare;

import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.edit.ValueEdits;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Takes one change back, in a tree that has changed in other ways too. Expand it again afterwards.
 */
public final class Revert {
  private static final int NONE = NodeTable.NONE;

  private final Tree base;
  private final Draft draft;
  private final NodeTable tree;

  private Revert(Tree base, Draft draft) {
    this.base = base;
    this.draft = draft;
    tree = draft.tree();
  }

  /** {@code base} is the tree that the change was made from. */
  public static Edit of(Change change, Tree base) {
    return Edit.of(draft -> new Revert(base, draft).undo(change));
  }

  private void undo(Change change) {
    int slot = tree.slotOf(change.id());
    int old = base.slotOf(change.id());
    if (change.id().isEmpty()) {
      draft.putInHeader(change.path(), base.header().at(change.path()));
    } else if ((slot == NONE) == (change.sort() == Change.Sort.REMOVED)) {
      switch (change.sort()) {
        case SET ->
            ValueEdits.store(draft, slot, change.path(), base.data(old).own().at(change.path()));
        case MOVED -> moveBack(slot, old);
        case ADDED -> remove(slot);
        case REMOVED -> restore(old);
      }
    }
  }

  private void moveBack(int slot, int old) {
    int parent = tree.slotOf(base.id(base.parent(old)));
    if (parent == NONE) {
      throw new BadInput(
          "\""
              + base.data(base.parent(old)).name()
              + "\", where it stood, is gone; revert that first");
    }
    TreeEdits.move(Selection.of(slot), parent, siblingBefore(old, parent)).writeTo(draft);
  }

  /** Nodes that were only moved into what was added do not go with it. */
  private void remove(int top) {
    int[] older = tree.subtree(top).filter(slot -> base.slotOf(tree.id(slot)) != NONE).toArray();
    if (older.length > 0) {
      TreeEdits.move(Selection.of(older), tree.parent(top), top).writeTo(draft);
    }
    TreeEdits.delete(Selection.of(top)).writeTo(draft);
  }

  private void restore(int top) {
    for (int old = top; old != NONE; ) {
      NodeData node = base.data(old);
      int parent = tree.slotOf(base.id(base.parent(old)));
      boolean isBack = parent != NONE && tree.slotOf(node.id()) == NONE;
      if (isBack) {
        draft.insert(node, parent, siblingBefore(old, parent));
      }
      if (isBack && node.isInherited()) {
        draft.put(
            tree.slotOf(Ids.head(node.id())), List.of(Keys.OVERRIDES, Ids.tail(node.id())), null);
      }
      old = isBack ? base.next(old, top) : base.skip(old, top);
    }
  }

  /** The nearest node that stood before one in the base, and is still under that parent. */
  private int siblingBefore(int old, int parent) {
    return IntStream.iterate(base.previousSibling(old), at -> at != NONE, base::previousSibling)
        .map(at -> tree.slotOf(base.id(at)))
        .filter(slot -> slot != NONE && tree.parent(slot) == parent)
        .findFirst()
        .orElse(NONE);
  }
}
