package dev.sceneloft.workspace.document;

import dev.sceneloft.runtime.scene.NodeTable;

/** The subtrees that are hidden or locked in the Scene view. A game, and the file, know neither. */
public record HiddenAndLocked(Selection hidden, Selection locked) {
  public static final HiddenAndLocked NONE = new HiddenAndLocked(Selection.EMPTY, Selection.EMPTY);

  public HiddenAndLocked togglingHidden(Selection nodes) {
    return new HiddenAndLocked(toggle(hidden, nodes), locked);
  }

  public HiddenAndLocked togglingLocked(Selection nodes) {
    return new HiddenAndLocked(hidden, toggle(locked, nodes));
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
