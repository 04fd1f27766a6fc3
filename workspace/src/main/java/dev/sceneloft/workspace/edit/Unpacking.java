package dev.sceneloft.workspace.edit;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Instance;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns instances into the nodes that their prefabs list. Instances nested in those stay instances.
 * The tree must then be expanded again.
 */
public final class Unpacking {
  private final Draft draft;
  private final NodeTable tree;
  private final NodeData root;
  private final Instance instance;
  private final Tree source;

  /** The new id of each of the prefab's entries. */
  private final Map<String, String> heads = new HashMap<>();

  private Unpacking(Draft draft, int top) {
    this.draft = draft;
    tree = draft.tree();
    root = tree.data(top);
    instance = requireNonNull(root.instance());
    source = requireNonNull(instance.source());
    heads.put(source.id(source.root()), root.id());
  }

  public static boolean canUnpack(NodeData node) {
    return !node.isInherited() && node.instance() != null && node.instance().source() != null;
  }

  /** Wires follow their targets. */
  public static Edit of(Selection nodes) {
    return Edit.of(draft -> {
      Map<String, String> newIds = new HashMap<>();
      for (int top : nodes.slots().filter(slot -> canUnpack(draft.tree().data(slot))).toArray()) {
        new Unpacking(draft, top).unpack(top, newIds);
      }
      TreeEdits.rewire(
          draft,
          ref ->
              ref.node() == null ? ref : ref.withNode(newIds.getOrDefault(ref.node(), ref.node())));
    });
  }

  private void unpack(int top, Map<String, String> newIds) {
    int[] parts = PrefabOverride.parts(tree, top).toArray();
    Map<Integer, List<Integer>> children = new HashMap<>();
    Arrays.stream(parts).forEach(part -> children.put(part, tree.children(part).boxed().toList()));
    Arrays.stream(parts)
        .forEach(part -> newIds.put(tree.id(part), newId(sourceOf(tree.data(part)).id())));
    Fields rootOwn = ownOf(root);
    for (int part : parts) {
      int parent = tree.slotOf(requireNonNull(newIds.get(tree.id(part))));
      for (int child : requireNonNull(children.get(part))) {
        NodeData node = tree.data(child);
        String id = node.isInherited() ? requireNonNull(newIds.get(node.id())) : node.id();
        if (!id.equals(node.id())) {
          draft.insert(NodeData.plain(id, ownOf(node)), parent, tree.lastChild(parent));
        } else {
          draft.putAll(child, node.isInherited() ? ownOf(node) : node.own().without(Keys.PARENT));
          draft.move(child, parent, tree.lastChild(parent));
        }
      }
    }
    draft.putAll(top, rootOwn);
    for (int part : parts) {
      if (tree.contains(part) && !tree.id(part).equals(newIds.get(tree.id(part)))) {
        draft.remove(part);
      }
    }
    // What was removed inside a nested instance is now that instance's to say.
    root.own()
        .fields(Keys.OVERRIDES)
        .forEach((inner, override) -> {
          int target = instance.find(inner);
          String id = target == NodeTable.NONE ? "" : newId(source.id(target));
          if (Ids.isPath(id) && tree.slotOf(Ids.head(id)) != NodeTable.NONE) {
            draft.put(tree.slotOf(Ids.head(id)), List.of(Keys.OVERRIDES, Ids.tail(id)), override);
          }
        });
  }

  private NodeData sourceOf(NodeData node) {
    return source.data(instance.find(Ids.tail(node.id())));
  }

  private String newId(String sourceId) {
    return Ids.join(
        heads.computeIfAbsent(Ids.head(sourceId), _ -> Ids.random()), Ids.tail(sourceId));
  }

  /** What the prefab's file says of a node, with what this file says over it. */
  private Fields ownOf(NodeData node) {
    NodeData original = sourceOf(node);
    Fields own = node.own().without(Keys.PREFAB).without(Keys.PREFAB_UID).without(Keys.OVERRIDES);
    Fields inherited =
        References.map(
            original.own().without(Keys.PARENT),
            ref ->
                ref.node() == null
                    ? ref
                    : ref.withNode(Ids.join(root.id(), instance.innerId(ref.node()))));
    Fields both = original.isFromPrefab() ? inherited.overlay(own) : inherited.merge(own);
    return original.isInherited() || both.has(Keys.NAME)
        ? both
        : both.with(Keys.NAME, Value.of(node.name()));
  }
}
