package dev.sceneloft.workspace.compare;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.patch.Op;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The nodes that became instances between two trees, ceased to be, or changed their prefab. Each is
 * one change with the values, nodes and wires that went with it: a part of that makes no sense.
 */
final class Relinks {
  /** The path of the value that stands for the whole change. */
  static final List<String> PATH = List.of(Keys.PREFAB);

  /** The keys that name an instance's prefab. */
  private static final List<String> LINK = List.of(Keys.PREFAB, Keys.PREFAB_UID);

  private static final int NONE = NodeTable.NONE;

  private final NodeTable before;
  private final NodeTable after;
  private final Set<String> ids;

  /** The file's own nodes that stand in for a prefab's parts, each with its relinked node. */
  private final Map<String, String> standIns = new HashMap<>();

  /** Both trees must hold each of the relinked nodes. */
  Relinks(NodeTable before, NodeTable after, Set<String> ids) {
    this.before = before;
    this.after = after;
    this.ids = ids;
    for (String id : ids) {
      findStandIns(id, before, after);
      findStandIns(id, after, before);
    }
  }

  private void findStandIns(String id, NodeTable tree, NodeTable other) {
    int top = tree.slotOf(id);
    for (int at = prefab(tree, id) == null ? tree.next(top, top) : NONE; at != NONE; ) {
      boolean isAlone = other.slotOf(tree.id(at)) == NONE;
      if (isAlone) {
        standIns.put(tree.id(at), id);
      }
      at = isAlone ? tree.next(at, top) : tree.skip(at, top);
    }
  }

  String describe(String id) {
    String old = prefab(before, id);
    String now = prefab(after, id);
    return old == null
        ? "became an instance of " + now
        : now == null
            ? "no longer an instance of " + old
            : "now an instance of " + now + ", not of " + old;
  }

  /** Whether a node only went from one prefab to another, which leaves its overrides alone. */
  boolean isSwap(String id) {
    return prefab(before, id) != null && prefab(after, id) != null;
  }

  /** Whether a node came or went with a relink. */
  boolean coversNode(String id) {
    return !ownerOf(id).equals(id) && (before.slotOf(id) == NONE || after.slotOf(id) == NONE);
  }

  /** Whether a node only went from a prefab's part to what stands in for that, or back. */
  boolean coversMove(String fromParent, String toParent) {
    return !fromParent.equals(toParent)
        && (coversNode(fromParent) || coversNode(toParent))
        && ownerOf(fromParent).equals(ownerOf(toParent));
  }

  /** Whether a value changed with a relink. */
  boolean coversValue(Op.Put leaf) {
    String id = requireNonNullElse(leaf.id(), "");
    String key = leaf.path().getFirst();
    if (key.equals(Keys.PARENT)) {
      return (leaf.before() instanceof Value.Text(String old) && coversNode(old))
          || (leaf.after() instanceof Value.Text(String now) && coversNode(now));
    }
    return (ids.contains(id) && coversKey(id, key)) || coversWire(leaf);
  }

  /** What a relinked node stores once the relink, and nothing else, is taken back. */
  Fields reverted(String id) {
    Fields old = before.data(before.slotOf(id)).own();
    Fields now = after.data(after.slotOf(id)).own();
    Fields own = isSwap(id) ? now : old;
    for (String key : Keys.ORDER) {
      Value changed = ownChange(id, key);
      own = own.with(key, changed != null ? changed : (coversKey(id, key) ? old : now).get(key));
    }
    return own;
  }

  private boolean coversKey(String id, String key) {
    return Keys.isPlacement(key)
        ? ownChange(id, key) == null
        : isSwap(id) ? LINK.contains(key) : !key.equals(Keys.PARENT);
  }

  /** Whether a wire only followed its target into a prefab, or out of one. */
  boolean coversWire(Op.Put leaf) {
    return !ids.isEmpty()
        && !References.same(leaf.before(), leaf.after())
        && References.same(blurred(leaf.path(), leaf.before()), blurred(leaf.path(), leaf.after()));
  }

  /** The new name or placement that a relinked node was given besides; null if there is none. */
  private @Nullable Value ownChange(String id, String key) {
    NodeData old = before.data(before.slotOf(id));
    NodeData now = after.data(after.slotOf(id));
    Value was = placement(old, key);
    Value is = placement(now, key);
    return was == null || was.equals(is) || Objects.equals(old.own().get(key), now.own().get(key))
        ? null
        : is;
  }

  /** Null for any other key, and where only a prefab that was not read knows the value. */
  private static @Nullable Value placement(NodeData node, String key) {
    if (!Keys.isPlacement(key)
        || (node.own().has(Keys.PREFAB) && !node.isFromPrefab() && !node.own().has(key))) {
      return null;
    }
    return key.equals(Keys.NAME)
        ? Value.of(node.name())
        : requireNonNull(Keys.TRANSFORM.field(key)).in(node.fields());
  }

  /** A value whose wires to covered nodes lead to the relinked node instead. */
  private Fields blurred(List<String> path, @Nullable Value value) {
    return References.map(
        Fields.EMPTY.withPath(path, value),
        ref ->
            ref.node() != null && coversNode(ref.node()) ? ref.withNode(ownerOf(ref.node())) : ref);
  }

  /** The relinked node that a node is a part or a stand-in of; or else that node itself. */
  private String ownerOf(String id) {
    String head = Ids.head(id);
    return ids.contains(head) ? head : standIns.getOrDefault(head, id);
  }

  private static @Nullable String prefab(NodeTable tree, String id) {
    return tree.data(tree.slotOf(id)).own().text(Keys.PREFAB);
  }
}
