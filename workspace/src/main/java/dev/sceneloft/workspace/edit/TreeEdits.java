package dev.sceneloft.workspace.edit;

import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Limits;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Adding, renaming, deleting and moving nodes. */
public final class TreeEdits {
  private static final int NONE = NodeTable.NONE;

  private TreeEdits() {}

  /** Adds a node as a parent's last child, at a local position. */
  public static Edit add(Preset preset, int parent, Vec3 position) {
    return draft -> {
      NodeTable tree = draft.tree();
      checkRoom(tree, parent, 1, 0);
      Fields own =
          Fields.of(Keys.NAME, Value.of(new SiblingNames(tree).claim(parent, preset.name())))
              .with(Keys.POSITION, position)
              .with(Keys.COMPONENTS, preset.components());
      return Selection.of(
          draft.insert(NodeData.plain(Ids.random(), own), parent, tree.lastChild(parent)));
    };
  }

  /** A world point as a position under a parent. */
  public static Vec3 localPoint(NodeTable tree, int parent, Vec3 point) {
    Vec3 local = Vec3.of(Transforms.inverseWorld(tree, parent).transformPosition(point.toVector()));
    return local.isFinite() ? local.map(value -> Numbers.round(value, 2)) : Vec3.ZERO;
  }

  /** Renames a node, and brings the name in this file's references to it up to date. */
  public static Edit rename(int slot, String name) {
    return Edit.of(draft -> {
      NodeTable tree = draft.tree();
      if (name.isBlank()) {
        throw new BadInput("a node needs a name");
      }
      if (!name.equals(tree.data(slot).name())) {
        draft.put(slot, List.of(Keys.NAME), Value.of(name));
        String last = Ids.last(tree.id(slot));
        rewire(
            draft,
            ref ->
                ref.node() != null && ref.node().endsWith(last) && tree.resolve(ref.node()) == slot
                    ? ref.withName(name)
                    : ref);
      }
    });
  }

  /** Deletes nodes with their subtrees. Wires to them are kept, so an undo brings them back. */
  public static Edit delete(Selection nodes) {
    return Edit.of(draft -> {
      NodeTable tree = draft.tree();
      for (int slot : topsBelowRoot(tree, nodes, "deleted")) {
        String id = tree.id(slot);
        if (Ids.isPath(id)) {
          draft.put(
              tree.slotOf(Ids.head(id)),
              List.of(Keys.OVERRIDES, Ids.tail(id), Keys.REMOVED),
              Value.of(true));
        }
        draft.remove(slot);
      }
    });
  }

  /** Moves nodes under a parent, after a sibling or first, and keeps their world poses. */
  public static Edit move(Selection nodes, int parent, int after) {
    return Edit.of(draft -> {
      NodeTable tree = draft.tree();
      int previous = after;
      // A file can only list its own nodes after those that a prefab brings.
      for (int next = after == NONE ? tree.firstChild(parent) : tree.nextSibling(after);
          next != NONE && tree.data(next).isInherited();
          next = tree.nextSibling(next)) {
        previous = next;
      }
      for (int slot : topsBelowRoot(tree, nodes, "moved")) {
        checkMove(tree, slot, parent);
        if (tree.parent(slot) != parent) {
          checkRoom(tree, parent, 0, tree.height(slot));
          ValueEdits.setPose(draft, slot, Transforms.poseUnder(tree, slot, parent));
          draft.put(slot, List.of(Keys.PARENT), null);
        }
        draft.move(slot, parent, previous);
        previous = slot;
      }
    });
  }

  /** Whether {@link #move} could put these nodes under a parent. */
  public static boolean canMove(NodeTable tree, Selection nodes, int parent) {
    return IntStream.iterate(parent, at -> at != NONE, tree::parent).noneMatch(nodes::contains)
        && Arrays.stream(nodes.tops(tree)).noneMatch(slot -> tree.data(slot).isInherited());
  }

  private static void checkMove(NodeTable tree, int slot, int parent) {
    String name = tree.data(slot).name();
    if (tree.isWithin(parent, slot)) {
      throw new BadInput("\"" + name + "\" cannot be moved into itself");
    }
    if (tree.data(slot).isInherited()) {
      throw new BadInput("\"" + name + "\" is part of a prefab; open the prefab to move it there");
    }
  }

  /** Rewrites the references that this file holds. */
  static void rewire(Draft draft, UnaryOperator<Ref> change) {
    NodeTable tree = draft.tree();
    for (int slot = 0; slot < tree.capacity(); slot++) {
      if (tree.contains(slot) && tree.data(slot).mayHoldReferences()) {
        draft.putAll(slot, References.map(tree.data(slot).own(), change));
      }
    }
  }

  /** The root is passed over when other nodes are selected with it, as by Select All. */
  static int[] topsBelowRoot(NodeTable tree, Selection nodes, String verb) {
    if (nodes.size() == 1 && nodes.contains(tree.root())) {
      throw new BadInput("the root cannot be " + verb);
    }
    return (nodes.contains(tree.root()) ? nodes.toggle(tree.root()) : nodes).tops(tree);
  }

  /** Refuses an edit that would make a file too large or too deep to open again. */
  static void checkRoom(NodeTable tree, int parent, int nodes, int height) {
    if (tree.size() + nodes > Limits.NODES) {
      throw new BadInput("the scene would have " + Limits.TOO_MANY_NODES);
    }
    if (tree.depth(parent) + 1 + height > Limits.TREE_DEPTH) {
      throw new BadInput(Limits.TOO_DEEP);
    }
  }
}
