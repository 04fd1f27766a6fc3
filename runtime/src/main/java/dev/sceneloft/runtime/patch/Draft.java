package dev.sceneloft.runtime.patch;

import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Builds a patch by trying it out: each step sees the ones before it, and the source is unharmed.
 */
public final class Draft {
  private final MutableTree tree;
  private final List<Op> ops = new ArrayList<>();

  public Draft(Tree source) {
    tree = source.edit();
  }

  /** The tree with the steps so far applied. */
  public NodeTable tree() {
    return tree;
  }

  public Patch patch() {
    return new Patch(List.copyOf(ops));
  }

  public Tree result() {
    return tree.snapshot();
  }

  /** Adds a node after a sibling, or first, and returns its slot. */
  public int insert(NodeData node, int parent, int after) {
    apply(new Op.Insert(node, Op.Place.of(tree, parent, after)));
    return after == NodeTable.NONE ? tree.firstChild(parent) : tree.nextSibling(after);
  }

  /** Removes a node and all below it. */
  public void remove(int top) {
    int[] slots = tree.subtree(top).toArray();
    for (int i = slots.length - 1; i >= 0; i--) {
      apply(new Op.Remove(tree.data(slots[i]), Op.Place.of(tree, slots[i])));
    }
  }

  public void move(int slot, int parent, int after) {
    Op.Place from = Op.Place.of(tree, slot);
    Op.Place to = Op.Place.of(tree, parent, after);
    if (after != slot && !from.equals(to)) {
      apply(new Op.Move(tree.id(slot), from, to));
    }
  }

  /** Stores a value for a node, or with null stops storing it. */
  public void put(int slot, List<String> path, @Nullable Value value) {
    put(tree.id(slot), tree.data(slot).own(), path, value);
  }

  public void putInHeader(List<String> path, @Nullable Value value) {
    put(null, tree.header(), path, value);
  }

  /** Makes a node store exactly these fields, with one operation for each key that differs. */
  public void putAll(int slot, Fields own) {
    Fields before = tree.data(slot).own();
    if (!before.equals(own)) {
      before.forEach((key, _) -> put(slot, List.of(key), own.get(key)));
      own.forEach((key, value) -> put(slot, List.of(key), value));
    }
  }

  private void put(@Nullable String id, Fields stored, List<String> path, @Nullable Value value) {
    if (Objects.equals(stored.at(path), value)) {
      return;
    }
    // The operation starts at the first map that it has to make, so that undoing it leaves none.
    int length = 1;
    while (length < path.size() && stored.at(path.subList(0, length)) instanceof Fields) {
      length++;
    }
    // Scripts run in the order of their keys, which only the whole map can restore.
    if (value == null && length == 2 && path.getFirst().equals(Keys.SCRIPTS)) {
      length = 1;
    }
    List<String> target = path.subList(0, length);
    apply(new Op.Put(id, target, stored.at(target), stored.withPath(path, value).at(target)));
  }

  private void apply(Op op) {
    op.applyTo(tree);
    ops.add(op);
  }
}
