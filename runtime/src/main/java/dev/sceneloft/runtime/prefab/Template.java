package dev.sceneloft.runtime.prefab;

import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Instance;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** An expanded prefab, ready to be copied under any id. Immutable. */
public final class Template {
  private final String path;
  private final Tree tree;
  private final int[] slots;
  private final int[] parents;
  private final String[] innerIds;
  private final Instance instance;
  private final int height;

  Template(String path, Tree tree) {
    this.path = path;
    this.tree = tree;
    instance = Instance.of(path, tree);
    slots = tree.subtree(tree.root()).toArray();
    height = tree.height(tree.root());
    parents = new int[slots.length];
    innerIds = new String[slots.length];
    int[] indexOfSlot = new int[tree.capacity()];
    for (int i = 0; i < slots.length; i++) {
      indexOfSlot[slots[i]] = i;
      parents[i] = i == 0 ? NodeTable.NONE : indexOfSlot[tree.parent(slots[i])];
      innerIds[i] = innerId(tree.id(slots[i]));
    }
  }

  public String path() {
    return path;
  }

  /** The prefab as it is when opened on its own. */
  public Tree tree() {
    return tree;
  }

  /** The number of levels below the root. */
  public int height() {
    return height;
  }

  public int size() {
    return slots.length;
  }

  /** The keys that make an entry an instance of this prefab. */
  public Fields link() {
    return Fields.of(Keys.PREFAB, Value.of(path))
        .with(Keys.PREFAB_UID, tree.header().get(Keys.UID));
  }

  /**
   * Adds an instance, with no parent, and returns its root's slot.
   *
   * @param own the instance's entry: its link, the root's overrides and {@code overrides}
   */
  public int instantiate(MutableTree into, String id, Fields own) {
    Fields overrides = own.fields(Keys.OVERRIDES);
    int[] targets = new int[overrides.size()];
    Map<Integer, Fields> byTarget = new HashMap<>();
    for (int i = 0; i < targets.length; i++) {
      targets[i] = instance.find(overrides.key(i));
      byTarget.merge(targets[i], (Fields) overrides.value(i), Fields::merge);
    }
    int[] made = new int[slots.length];
    BitSet used = new BitSet();
    for (int i = 0; i < slots.length; i++) {
      NodeData source = tree.data(slots[i]);
      Fields override =
          byTarget.isEmpty() ? Fields.EMPTY : byTarget.getOrDefault(slots[i], Fields.EMPTY);
      if (i == 0) {
        made[0] = into.add(new NodeData(id, inherit(source, id).merge(override), own, instance));
      } else if (made[parents[i]] == NodeTable.NONE || override.flag(Keys.REMOVED, false)) {
        made[i] = NodeTable.NONE;
      } else {
        made[i] =
            into.add(
                new NodeData(
                    Ids.join(id, innerIds[i]), inherit(source, id), override, source.instance()));
        into.append(made[i], made[parents[i]]);
        if (!byTarget.isEmpty()) {
          used.set(slots[i]);
        }
      }
    }
    if (!used.isEmpty()) {
      // The nodes now hold their overrides. The root keeps those that have no node to hold them.
      Fields.Builder unused = new Fields.Builder();
      for (int i = 0; i < targets.length; i++) {
        if (targets[i] == NodeTable.NONE || !used.get(targets[i])) {
          unused.add(overrides.key(i), overrides.value(i));
        }
      }
      Fields kept = unused.build();
      into.setData(
          made[0],
          into.data(made[0]).withOwn(own.with(Keys.OVERRIDES, kept.isEmpty() ? null : kept)));
    }
    return made[0];
  }

  /** The id path that one of its nodes has below an instance's root. */
  public String innerId(String id) {
    return instance.innerId(id);
  }

  /** A prefab node's values as one instance sees them, with wires that point into that instance. */
  private Fields inherit(NodeData source, String instanceId) {
    Fields fields = source.fields();
    if (source.instance() != null) {
      fields = fields.without(Keys.PREFAB).without(Keys.PREFAB_UID).without(Keys.OVERRIDES);
    }
    fields = fields.without(Keys.PARENT);
    if (!source.mayHoldReferences()) {
      return fields;
    }
    return References.map(
        fields,
        ref -> {
          String target = ref.node();
          if (target == null) {
            return ref.withScope(Ids.join(instanceId, innerId(ref.scope())));
          }
          int slot = tree.resolve(target);
          return ref.withNode(
                  Ids.join(instanceId, innerId(slot == NodeTable.NONE ? target : tree.id(slot))))
              .withScope(Ids.join(instanceId, innerId(ref.scope())));
        });
  }
}
