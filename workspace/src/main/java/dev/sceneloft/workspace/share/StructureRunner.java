package dev.sceneloft.workspace.share;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.format.SceneReader;
import dev.sceneloft.runtime.link.MalformedMessage;
import dev.sceneloft.runtime.patch.Op;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Limits;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.function.Consumer;

/** Inserts, moves and removes nodes for an {@link OpRunner}, where the tree still allows it. */
final class StructureRunner {
  private static final int NONE = NodeTable.NONE;

  private final MutableTree tree;
  private final Registry registry;
  private final Redirects redirects;
  private final Consumer<SharedOp> undo;

  /** {@code undo} gets what takes each step back. */
  StructureRunner(
      MutableTree tree, Registry registry, Redirects redirects, Consumer<SharedOp> undo) {
    this.tree = tree;
    this.registry = registry;
    this.redirects = redirects;
    this.undo = undo;
  }

  /** A node whose parent has gone meanwhile goes under the root. */
  void insert(Op.Insert insert) {
    if (insert.id().isEmpty() || Ids.isPath(insert.id())) {
      throw new MalformedMessage("not a node that can be added");
    }
    if (tree.size() >= Limits.NODES) {
      throw new BadInput("the scene would have " + Limits.TOO_MANY_NODES);
    }
    Fields own =
        SceneReader.readNode(insert.node().own().without(Keys.ID).without(Keys.PARENT), registry);
    NodeData node = NodeData.plain(insert.id(), redirects.rewire(own));
    int slot = tree.add(node);
    attach(slot, canHold(insert.place(), slot) ? insert.place() : lastUnder(tree.id(tree.root())));
    undo.accept(SharedOp.undoing(new Op.Insert(node, insert.place()), null));
  }

  /** False if the new parent is gone, or cannot hold it. */
  boolean move(int slot, Op.Place to) {
    if (!canHold(to, slot)) {
      return false;
    }
    Op.Place from = SharedOps.placeOf(tree, slot);
    tree.detach(slot);
    attach(slot, to);
    undo.accept(
        SharedOp.undoing(
            new Op.Move(tree.id(slot), from, to), Value.of(tree.id(tree.parent(slot)))));
    return true;
  }

  /**
   * Its own children are removed before it, so any that are left are someone else's. It stays for
   * them, unless it lives on under a new id, where they go too.
   */
  void removeIfChildless(int slot) {
    String successor = redirects.successorOf(tree.id(slot));
    if (successor != null) {
      for (int child : tree.children(slot).toArray()) {
        String inner = redirects.successorOf(tree.data(child).own().text(Keys.PARENT));
        move(child, lastUnder(requireNonNullElse(inner, successor)));
      }
    }
    if (tree.firstChild(slot) == NONE) {
      remove(slot);
    }
  }

  void removeSubtree(int top) {
    tree.subtree(top).boxed().toList().reversed().forEach(this::remove);
  }

  /** Moves the nodes that were added inside a relinked instance to the new ids of their parents. */
  void followRelink(RelinkOp relink) {
    int top = tree.slotOf(relink.id());
    for (int child : top == NONE ? new int[0] : tree.children(top).toArray()) {
      String parent = tree.data(child).own().text(Keys.PARENT);
      if (parent != null && redirects.successorOf(parent) != null) {
        move(child, lastUnder(parent));
      }
    }
  }

  private void remove(int slot) {
    undo.accept(
        SharedOp.undoing(new Op.Remove(tree.data(slot), SharedOps.placeOf(tree, slot)), null));
    tree.remove(slot);
  }

  private static Op.Place lastUnder(String parent) {
    return new Op.Place(parent, "");
  }

  private boolean canHold(Op.Place place, int slot) {
    int parent = tree.slotOf(Ids.head(redirects.resolve(place.parent())));
    return parent != NONE
        && !tree.isWithin(parent, slot)
        && tree.depth(parent) + 1 + tree.height(slot) <= Limits.TREE_DEPTH;
  }

  /** If the sibling that it was to follow is not there, it goes last. */
  private void attach(int slot, Op.Place place) {
    String path = redirects.resolve(place.parent());
    String after = place.after();
    int parent = tree.slotOf(Ids.head(path));
    int sibling = after == null ? NONE : tree.slotOf(after);
    tree.attach(
        slot,
        parent,
        after == null || (sibling != NONE && tree.parent(sibling) == parent)
            ? sibling
            : tree.lastChild(parent));
    NodeData node = tree.data(slot);
    tree.setData(
        slot, node.withOwn(node.own().with(Keys.PARENT, Ids.isPath(path) ? Value.of(path) : null)));
  }
}
