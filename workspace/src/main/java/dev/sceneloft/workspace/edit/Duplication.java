package dev.sceneloft.workspace.edit;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Copies nodes beside their originals. Wires inside the group lead to the copies. */
public final class Duplication {
  private final Draft draft;
  private final NodeTable tree;
  private final Map<String, String> newIds = new HashMap<>();
  private final Map<String, String> newNames = new HashMap<>();

  private Duplication(Draft draft) {
    this.draft = draft;
    tree = draft.tree();
  }

  public static Edit of(Selection nodes) {
    return draft -> new Duplication(draft).copy(nodes);
  }

  private Selection copy(Selection nodes) {
    int[] tops = TreeEdits.topsBelowRoot(tree, nodes, "duplicated");
    SiblingNames names = new SiblingNames(tree);
    for (int top : tops) {
      newNames.put(tree.id(top), names.claim(tree.parent(top), tree.data(top).name()));
      tree.subtree(top)
          .mapToObj(tree::id)
          .forEach(id -> newIds.put(id, comesWithItsInstance(id) ? rebase(id) : Ids.random()));
    }
    TreeEdits.checkRoom(tree, tree.root(), newIds.size(), 0);
    return Selection.of(Arrays.stream(tops).map(this::copySubtree).toArray());
  }

  private int copySubtree(int top) {
    int parent = tree.parent(top);
    int[] originals = tree.subtree(top).toArray();
    int copy =
        draft.insert(
            copyOf(tree.data(top)),
            parent,
            tree.data(top).isInherited() ? tree.lastChild(parent) : top);
    for (int i = 1; i < originals.length; i++) {
      int under = tree.slotOf(retarget(tree.id(tree.parent(originals[i]))));
      draft.insert(copyOf(tree.data(originals[i])), under, tree.lastChild(under));
    }
    return copy;
  }

  private NodeData copyOf(NodeData node) {
    // A part of a prefab that is copied without its instance becomes a plain node.
    boolean detached = node.isInherited() && !comesWithItsInstance(node.id());
    Fields own = References.map(detached ? node.fields() : node.own(), this::rewire);
    String name = newNames.get(node.id());
    String strayParent = own.text(Keys.PARENT);
    own = name == null ? own : own.with(Keys.NAME, Value.of(name));
    own = strayParent == null ? own : own.with(Keys.PARENT, Value.of(retarget(strayParent)));
    String id = retarget(node.id());
    // A node with no name goes by its id, which the copy does not share.
    own =
        own.has(Keys.NAME) || node.fields().has(Keys.NAME) || Ids.isPath(id)
            ? own
            : own.with(Keys.NAME, Value.of(node.name()));
    return detached
        ? NodeData.plain(id, References.map(own, ref -> ref.withScope("")))
        : new NodeData(id, References.map(node.base(), this::rewire), own, node.instance());
  }

  private Ref rewire(Ref ref) {
    Ref scoped = ref.withScope(retarget(ref.scope()));
    if (ref.node() == null) {
      return scoped;
    }
    int target = tree.resolve(ref.node());
    String id = target == NodeTable.NONE ? ref.node() : tree.id(target);
    String name = newNames.get(id);
    return retarget(id).equals(id)
        ? scoped
        : (name == null ? scoped : scoped.withName(name)).withNode(retarget(id));
  }

  private String retarget(String id) {
    return newIds.containsKey(id) ? newIds.get(id) : comesWithItsInstance(id) ? rebase(id) : id;
  }

  private boolean comesWithItsInstance(String id) {
    return Ids.isPath(id) && newIds.containsKey(Ids.head(id));
  }

  private String rebase(String id) {
    return Ids.join(requireNonNull(newIds.get(Ids.head(id))), Ids.tail(id));
  }
}
