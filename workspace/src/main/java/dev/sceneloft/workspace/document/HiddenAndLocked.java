package dev.sceneloft.workspace.document;

import dev.sceneloft.runtime.scene.NodeTable;
import java.util.BitSet;

/**
 * The subtrees that are hidden or locked in the Scene view. A game, and the file, know neither.
 *
 * @param setAside the single nodes that are left out while others are isolated. It lists those, so
 *     that a node that is added meanwhile shows.
 */
public record HiddenAndLocked(Selection hidden, Selection locked, Selection setAside) {
  public static final HiddenAndLocked NONE = new HiddenAndLocked(Selection.EMPTY, Selection.EMPTY);

  public HiddenAndLocked(Selection hidden, Selection locked) {
    this(hidden, locked, Selection.EMPTY);
  }

  /** Leaves out all but some subtrees. */
  public HiddenAndLocked isolating(NodeTable tree, Selection nodes) {
    BitSet kept = nodes.withDescendants(tree);
    return new HiddenAndLocked(
        hidden,
        locked,
        Selection.of(tree.subtree(tree.root()).filter(slot -> !kept.get(slot)).toArray()));
  }

  public boolean isIsolating() {
    return !setAside.isEmpty();
  }

  public HiddenAndLocked withoutIsolation() {
    return new HiddenAndLocked(hidden, locked);
  }

  public HiddenAndLocked togglingHidden(Selection nodes) {
    return new HiddenAndLocked(toggle(hidden, nodes), locked, setAside);
  }

  public HiddenAndLocked togglingLocked(Selection nodes) {
    return new HiddenAndLocked(hidden, toggle(locked, nodes), setAside);
  }

  public boolean isHidden(NodeTable tree, int slot) {
    return hidden.covers(tree, slot);
  }

  public boolean isLocked(NodeTable tree, int slot) {
    return locked.covers(tree, slot);
  }

  /** Those of some nodes that may be moved. */
  public Selection unlocked(NodeTable tree, Selection nodes) {
    return locked.isEmpty() ? nodes : nodes.filter(slot -> !isLocked(tree, slot));
  }

  private static Selection toggle(Selection marked, Selection nodes) {
    return marked.contains(nodes.lead())
        ? marked.filter(slot -> !nodes.contains(slot))
        : marked.plus(nodes);
  }
}
