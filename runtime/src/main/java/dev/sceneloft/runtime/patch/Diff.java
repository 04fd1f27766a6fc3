package dev.sceneloft.runtime.patch;

import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import java.util.List;
import java.util.Set;

/**
 * Finds the patch that makes one tree store what another does. The two must share their root's id.
 */
public final class Diff {
  private static final int NONE = NodeTable.NONE;

  private final Tree from;
  private final NodeTable to;
  private final Draft draft;

  private Diff(Tree from, NodeTable to) {
    this.from = from;
    this.to = to;
    draft = new Draft(from.fork().snapshot());
  }

  public static Patch between(Tree from, NodeTable to) {
    return new Diff(from, to).find();
  }

  private Patch find() {
    from.header().forEach((key, _) -> draft.putInHeader(List.of(key), to.header().get(key)));
    to.header().forEach((key, value) -> draft.putInHeader(List.of(key), value));
    boolean reshaped = !to.hasShapeOf(from);
    // Parents are in place before their children, so no step makes a cycle.
    for (int slot = to.root(); slot != NONE; slot = to.next(slot, to.root())) {
      int twin = twinIn(draft.tree(), to, slot);
      draft.putAll(twin, to.data(slot).own());
      if (reshaped && !hasSameChildren(slot, twin)) {
        placeChildren(slot, twin);
      }
    }
    for (int slot = from.root(); reshaped && slot != NONE; slot = from.next(slot, from.root())) {
      if (draft.tree().contains(slot) && twinIn(to, from, slot) == NONE) {
        draft.remove(slot);
      }
    }
    return draft.patch();
  }

  private boolean hasSameChildren(int slot, int twin) {
    NodeTable now = draft.tree();
    int other = now.firstChild(twin);
    for (int child = to.firstChild(slot); child != NONE; child = to.nextSibling(child)) {
      if (other == NONE || !now.id(other).equals(to.id(child))) {
        return false;
      }
      other = now.nextSibling(other);
    }
    return true;
  }

  private void placeChildren(int slot, int twin) {
    NodeTable now = draft.tree();
    Set<String> steady =
        Sequences.steady(
            now.children(twin).mapToObj(now::id).toList(),
            to.children(slot).mapToObj(to::id).toList());
    int after = NONE;
    for (int child = to.firstChild(slot); child != NONE; child = to.nextSibling(child)) {
      int existing = twinIn(now, to, child);
      if (existing == NONE) {
        existing = draft.insert(to.data(child), twin, after);
      } else if (!steady.contains(to.id(child))) {
        draft.move(existing, twin, after);
      }
      after = existing;
    }
  }

  /** Versions of one tree keep a node in one slot, which saves looking its id up. */
  private static int twinIn(NodeTable other, NodeTable tree, int slot) {
    return other.contains(slot) && other.id(slot).equals(tree.id(slot))
        ? slot
        : other.slotOf(tree.id(slot));
  }
}
