package dev.sceneloft.editor.hierarchy;

import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.workspace.document.Selection;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** The nodes that are unfolded into view, in order. It needs no window. */
final class Rows {
  private static final int NONE = NodeTable.NONE;

  /** Roots start unfolded and other nodes folded; these are the other way round. */
  private final BitSet toggled = new BitSet();

  private Tree tree;
  private int[] slots = new int[0];
  private int[] depths = new int[0];
  private int count;

  Rows(Tree tree) {
    this.tree = tree;
    flatten();
  }

  Tree tree() {
    return tree;
  }

  int count() {
    return count;
  }

  int slot(int row) {
    return slots[row];
  }

  int depth(int row) {
    return depths[row];
  }

  /** A node's row, or -1 while it is folded away. */
  int rowOf(int slot) {
    return IntStream.range(0, count).filter(row -> slots[row] == slot).findFirst().orElse(-1);
  }

  /** Moves on to another version of the tree. A change of values alone costs nothing. */
  void show(Tree next) {
    boolean same = next.hasShapeOf(tree);
    tree = next;
    if (!same) {
      flatten();
    }
  }

  boolean isUnfolded(int slot) {
    return toggled.get(slot) != (tree.parent(slot) == NONE);
  }

  void setUnfolded(int slot, boolean unfolded) {
    if (unfold(slot, unfolded)) {
      flatten();
    }
  }

  /** Unfolds what hides a node. */
  void reveal(int slot) {
    boolean changed = false;
    for (int at = tree.parent(slot); at != NONE; at = tree.parent(at)) {
      changed |= unfold(at, true);
    }
    if (changed) {
      flatten();
    }
  }

  /** The nodes of the rows from one to another, with the second as the lead. */
  Selection range(int from, int to) {
    return Selection.of(Arrays.copyOfRange(slots, Math.min(from, to), Math.max(from, to) + 1))
        .ledBy(slots[to]);
  }

  private boolean unfold(int slot, boolean unfolded) {
    boolean changes = isUnfolded(slot) != unfolded;
    if (changes) {
      toggled.flip(slot);
    }
    return changes;
  }

  private void flatten() {
    if (slots.length < tree.size()) {
      slots = new int[tree.capacity()];
      depths = new int[slots.length];
    }
    count = 0;
    for (int root : tree.roots()) {
      int depth = 0;
      int at = root;
      while (depth >= 0) {
        slots[count] = at;
        depths[count++] = depth;
        if (tree.firstChild(at) != NONE && isUnfolded(at)) {
          at = tree.firstChild(at);
          depth++;
        } else {
          for (; at != root && tree.nextSibling(at) == NONE; depth--) {
            at = tree.parent(at);
          }
          depth = at == root ? -1 : depth;
          at = tree.nextSibling(at);
        }
      }
    }
  }
}
