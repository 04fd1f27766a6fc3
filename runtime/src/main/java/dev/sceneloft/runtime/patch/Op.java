package dev.sceneloft.runtime.patch;

import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One step of a patch. It names nodes by id and holds what it needs to be turned around. */
public sealed interface Op {

  /** The node that it changes, or null for the scene's own keys. */
  @Nullable String id();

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
    public String id() {
      return node.id();
    }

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
    public String id() {
      return node.id();
    }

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

    /**
     * This as one operation for each value that changes. A map that comes or goes is one value,
     * unless it is a mere group, a nested record, or passes the test.
     */
    public Stream<Put> leaves(Predicate<List<String>> splits) {
      Value absent = Keys.isOptionalMap(path) || splits.test(path) ? Fields.EMPTY : null;
      if (!((before == null ? absent : before) instanceof Fields old
          && (after == null ? absent : after) instanceof Fields now)) {
        return Objects.equals(before, after) ? Stream.empty() : Stream.of(this);
      }
      boolean reordered =
          path.getLast().equals(Keys.SCRIPTS)
              && !old.keys().stream()
                  .filter(now::has)
                  .toList()
                  .equals(now.keys().stream().filter(old::has).toList());
      boolean isBare =
          old.equals(now) && (before == null) != (after == null) && !Keys.isGroup(path);
      return Stream.concat(
          Stream.of(this).filter(_ -> reordered || isBare),
          Stream.concat(old.keys().stream(), now.keys().stream())
              .distinct()
              .flatMap(key ->
                  new Put(id, Keys.below(path, key), old.get(key), now.get(key)).leaves(splits)));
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
