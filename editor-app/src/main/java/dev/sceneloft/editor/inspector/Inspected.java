package dev.sceneloft.editor.inspector;

import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.task.Signal;
import java.util.Map;
import java.util.WeakHashMap;

/** The nodes that the Inspector shows: those that it is locked on, or else the selection. */
final class Inspected {
  final Signal changed = new Signal();

  private final ActiveScene active;

  /** Each tab has its own. */
  private final Map<Document, Lock> locks = new WeakHashMap<>();

  private final Map<Document, Integer> leads = new WeakHashMap<>();

  /** The tree tells a locked node from another that has taken its slot. */
  private record Lock(Selection nodes, Tree tree) {
    Selection in(Tree now) {
      return nodes.filter(slot -> now.contains(slot) && now.id(slot).equals(tree.id(slot)));
    }
  }

  Inspected(ActiveScene active) {
    this.active = active;
  }

  /** The lead stays the same while it is selected, so that adding nodes rearranges nothing. */
  Selection nodes() {
    Selection locked = locked();
    Selection nodes = locked.isEmpty() ? active.selection() : locked;
    int last = leads.getOrDefault(active.document(), NodeTable.NONE);
    Selection led = nodes.contains(last) ? nodes.ledBy(last) : nodes;
    leads.put(active.document(), led.lead());
    return led;
  }

  boolean isLocked() {
    return !locked().isEmpty();
  }

  void toggleLock() {
    if (isLocked()) {
      locks.remove(active.document());
    } else {
      locks.put(active.document(), new Lock(nodes(), active.tree()));
    }
    changed.fire();
  }

  /** A lock ends with the last of its nodes, unless only a game has lost them. */
  private Selection locked() {
    Document document = active.document();
    Lock lock = locks.get(document);
    Selection left = lock == null ? Selection.EMPTY : lock.in(active.tree());
    if (lock != null && left.isEmpty() && lock.in(document.tree()).isEmpty()) {
      locks.remove(document);
    }
    return left;
  }
}
