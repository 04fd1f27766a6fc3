package dev.sceneloft.workspace.edit;

import static java.util.Objects.requireNonNull;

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
import dev.sceneloft.runtime.view.Bounds;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    return rename(Map.of(slot, name));
  }

  /** As {@link #rename(int, String)}, with one pass over the references for all the names. */
  static Edit rename(Map<Integer, String> names) {
    return Edit.of(draft -> {
      NodeTable tree = draft.tree();
      Set<String> lastIds = new HashSet<>();
      names.forEach((slot, name) -> {
        if (name.isBlank()) {
          throw new BadInput("a node needs a name");
        }
        if (!name.equals(tree.data(slot).name())) {
          draft.put(slot, List.of(Keys.NAME), Value.of(name));
          lastIds.add(Ids.last(tree.id(slot)));
        }
      });
      if (!lastIds.isEmpty()) {
        rewire(
            draft,
            ref -> {
              String id = ref.node();
              String name =
                  id != null && lastIds.contains(Ids.last(id)) ? names.get(tree.resolve(id)) : null;
              return name == null ? ref : ref.withName(name);
            });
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
      int previous = afterInherited(tree, parent, after);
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

  /** Puts nodes under a new one, which stands in their middle and at the place of the first. */
  public static Edit group(Selection nodes) {
    return draft -> {
      NodeTable tree = draft.tree();
      int[] tops = topsBelowRoot(tree, nodes, "grouped");
      int parent = tree.parent(tops[0]);
      Bounds box = new Bounds();
      Arrays.stream(tops).forEach(top -> box.add(Transforms.worldPosition(tree, top)));
      Selection group =
          requireNonNull(
              add(
                      new Preset("Group", Fields.EMPTY),
                      parent,
                      localPoint(tree, parent, Vec3.of(box.centre())))
                  .writeTo(draft));
      move(group, parent, tops[0]).writeTo(draft);
      move(Selection.of(tops), group.lead(), NONE).writeTo(draft);
      return group;
    };
  }

  /** Moves nodes one place up, with -1, or down among their siblings. */
  public static Edit reorder(Selection nodes, int direction) {
    return draft -> {
      NodeTable tree = draft.tree();
      int[] tops = topsBelowRoot(tree, nodes, "moved");
      int edge = direction < 0 ? tops[0] : tops[tops.length - 1];
      int passed = direction < 0 ? tree.previousSibling(edge) : tree.nextSibling(edge);
      return passed == NONE
          ? null
          : move(nodes, tree.parent(edge), direction < 0 ? tree.previousSibling(passed) : passed)
              .writeTo(draft);
    };
  }

  /** Makes nodes the siblings that follow the lead's parent. */
  public static Edit moveOut(Selection nodes) {
    return draft -> {
      int parent = draft.tree().parent(nodes.lead());
      return parent == NONE || parent == draft.tree().root()
          ? null
          : move(nodes, draft.tree().parent(parent), parent).writeTo(draft);
    };
  }

  /** Makes nodes the last children of the sibling before the first. */
  public static Edit moveIn(Selection nodes) {
    return draft -> {
      int parent = draft.tree().previousSibling(topsBelowRoot(draft.tree(), nodes, "moved")[0]);
      return parent == NONE
          ? null
          : move(nodes, parent, draft.tree().lastChild(parent)).writeTo(draft);
    };
  }

  /**
   * The nearest place at or after a sibling: a file lists its nodes after those a prefab brings.
   */
  static int afterInherited(NodeTable tree, int parent, int after) {
    int previous = after;
    for (int next = after == NONE ? tree.firstChild(parent) : tree.nextSibling(after);
        next != NONE && tree.data(next).isInherited();
        next = tree.nextSibling(next)) {
      previous = next;
    }
    return previous;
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
