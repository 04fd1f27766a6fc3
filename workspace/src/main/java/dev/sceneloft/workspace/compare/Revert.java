package dev.sceneloft.workspace.compare;

import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.patch.Op;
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
import java.util.Arrays;
import java.util.List;
import java.util.Set;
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
        case SET -> {
          if (change.path().equals(Relinks.PATH)) {
            relink(slot, old);
          } else {
            ValueEdits.store(draft, slot, change.path(), base.data(old).own().at(change.path()));
          }
        }
        case MOVED -> moveBack(slot, old);
        case ADDED -> remove(slot);
        case REMOVED -> restore(old, parentNow(old));
      }
    }
  }

  private void moveBack(int slot, int old) {
    int parent = parentNow(old);
    TreeEdits.move(Selection.of(slot), parent, siblingBefore(old, parent)).writeTo(draft);
  }

  /** The node that one stood under in the base. */
  private int parentNow(int old) {
    int parent = tree.slotOf(base.id(base.parent(old)));
    if (parent == NONE) {
      throw new BadInput(
          "\""
              + base.data(base.parent(old)).name()
              + "\", where it stood, is gone; revert that first");
    }
    return parent;
  }

  /** Nodes that were only moved into what was added do not go with it. */
  private void remove(int top) {
    int[] older = tree.subtree(top).filter(slot -> base.slotOf(tree.id(slot)) != NONE).toArray();
    if (older.length > 0) {
      TreeEdits.move(Selection.of(older), tree.parent(top), top).writeTo(draft);
    }
    TreeEdits.delete(Selection.of(top)).writeTo(draft);
  }

  private void restore(int top, int under) {
    for (int old = top; old != NONE; ) {
      NodeData node = base.data(old);
      int parent = old == top ? under : tree.slotOf(base.id(base.parent(old)));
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

  /** Gives a node its old prefab, or none, with all that went with that. */
  private void relink(int slot, int old) {
    String id = tree.id(slot);
    Relinks relinks = new Relinks(base, draft.result(), Set.of(id));
    if (!relinks.isSwap(id)) {
      exchangeParts(slot, old, relinks);
    }
    draft.putAll(slot, relinks.reverted(id));
    rewireBack(relinks);
  }

  private void exchangeParts(int top, int oldTop, Relinks relinks) {
    int[] going = tree.subtree(top).filter(at -> relinks.coversNode(tree.id(at))).toArray();
    int[] staying =
        Arrays.stream(going)
            .flatMap(tree::children)
            .filter(at -> !relinks.coversNode(tree.id(at)))
            .toArray();
    for (int old : base.subtree(oldTop).filter(at -> relinks.coversNode(base.id(at))).toArray()) {
      int parent = parentNow(old);
      draft.insert(base.data(old), parent, siblingBefore(old, parent));
    }
    for (int old : base.subtree(oldTop).skip(1).toArray()) {
      int slot = tree.slotOf(base.id(old));
      if (slot != NONE
          && slot != tree.root()
          && relinks.coversMove(base.id(base.parent(old)), tree.id(tree.parent(slot)))) {
        int parent = parentNow(old);
        draft.move(slot, parent, siblingBefore(old, parent));
        draft.put(slot, List.of(Keys.PARENT), base.data(old).own().get(Keys.PARENT));
      }
    }
    Selection gone = Selection.of(going);
    for (int slot : staying) {
      if (gone.contains(tree.parent(slot))) {
        TreeEdits.move(Selection.of(slot), top, tree.lastChild(top)).writeTo(draft);
      }
    }
    Arrays.stream(going).filter(tree::contains).forEach(draft::remove);
  }

  private void rewireBack(Relinks relinks) {
    for (int slot : tree.subtree(tree.root()).toArray()) {
      NodeData node = tree.data(slot);
      int old = node.mayHoldReferences() ? base.slotOf(node.id()) : NONE;
      for (String key : old == NONE ? List.<String>of() : node.own().keys()) {
        new Op.Put(node.id(), List.of(key), base.data(old).own().get(key), node.own().get(key))
            .leaves(_ -> false)
            .filter(relinks::coversWire)
            .forEach(wire -> draft.put(slot, wire.path(), wire.before()));
      }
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
