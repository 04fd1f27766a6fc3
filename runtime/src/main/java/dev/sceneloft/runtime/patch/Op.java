package dev.sceneloft.runtime.patch;

import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of a patch. It names nodes by id and holds what it needs to be turned around. */
public sealed interface Op {

  Op inverse();

  void applyTo(MutableTree tree);

  /** A position in the tree: under a parent, after a sibling or, with null, first. */
  record Place(String parent, @Nullable String after) {
    public static Place of(NodeTable tree, int parent, int after) {
      return new Place(tree.id(parent), after == NodeTable.NONE ? null : tree.id(after));
    }

    /** Where a node stands now. */
    public static Place of(NodeTable tree, int slot) {
      return of(tree, tree.parent(slot), tree.previousSibling(slot));
    }

    private void take(MutableTree tree, int slot) {
      tree.attach(slot, find(tree, parent), after == null ? NodeTable.NONE : find(tree, after));
    }
  }

  /** Adds one node. */
  record Insert(NodeData node, Place place) implements Op {
    @Override
    public Op inverse() {
      return new Remove(node, place);
    }

    @Override
    public void applyTo(MutableTree tree) {
      place.take(tree, tree.add(node));
    }
  }

  /** Removes one node that has no children. */
  record Remove(NodeData node, Place place) implements Op {
    @Override
    public Op inverse() {
      return new Insert(node, place);
    }

    @Override
    public void applyTo(MutableTree tree) {
      tree.remove(find(tree, node.id()));
    }
  }

  /** Moves a node with its subtree. */
  record Move(String id, Place from, Place to) implements Op {
    @Override
    public Op inverse() {
      return new Move(id, to, from);
    }

    @Override
    public void applyTo(MutableTree tree) {
      int slot = find(tree, id);
      tree.detach(slot);
      to.take(tree, slot);
    }
  }

  /**
   * Sets a value that the file stores for a node or, with a null id, for the scene. A null value is
   * one that is not stored.
   */
  record Put(@Nullable String id, List<String> path, @Nullable Value before, @Nullable Value after)
      implements Op {
    @Override
    public Op inverse() {
      return new Put(id, path, after, before);
    }

    @Override
    public void applyTo(MutableTree tree) {
      if (id == null) {
        tree.setHeader(tree.header().withPath(path, after));
      } else {
        int slot = find(tree, id);
        NodeData node = tree.data(slot);
        tree.author(slot, node.withOwn(node.own().withPath(path, after)));
      }
    }
  }

  private static int find(NodeTable tree, String id) {
    int slot = tree.slotOf(id);
    if (slot == NodeTable.NONE) {
      throw new IllegalStateException("the patch names a node that is not there: " + id);
    }
    return slot;
  }
}
