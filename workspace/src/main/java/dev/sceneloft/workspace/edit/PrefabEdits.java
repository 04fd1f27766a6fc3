package dev.sceneloft.workspace.edit;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.prefab.Template;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Instance;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Placing prefab instances, and turning a subtree into one. */
public final class PrefabEdits {
  private PrefabEdits() {}

  /** Adds an instance as a parent's last child, at a local position or where the prefab has it. */
  public static Edit place(Template prefab, int parent, @Nullable Vec3 position) {
    return draft -> {
      NodeTable tree = draft.tree();
      String name =
          new SiblingNames(tree).claim(parent, prefab.tree().data(prefab.tree().root()).name());
      Fields own = prefab.link().with(Keys.NAME, Value.of(name)).with(Keys.POSITION, position);
      return Selection.of(insert(draft, prefab, Ids.random(), own, parent, tree.lastChild(parent)));
    };
  }

  /**
   * Refuses to put the tree of {@code source} into the file at {@code path} if it is or holds that.
   */
  public static void checkNotCircular(Tree tree, String source, @Nullable String path) {
    if (path == null) {
      return;
    }
    for (int slot : tree.subtree(tree.root()).toArray()) {
      Instance instance = tree.data(slot).instance();
      if (source.equals(path) || (instance != null && instance.prefabs().contains(path))) {
        Deque<String> chain = new ArrayDeque<>();
        for (String id = tree.id(slot); !id.isEmpty() && !source.equals(path); id = Ids.owner(id)) {
          Instance outer =
              tree.slotOf(id) == NodeTable.NONE ? null : tree.data(tree.slotOf(id)).instance();
          if (outer != null) {
            outer.prefabs().reversed().forEach(chain::push);
          }
        }
        String between =
            Stream.concat(Stream.of(source), chain.stream())
                .takeWhile(step -> !step.equals(path))
                .map(step -> step + " -> ")
                .collect(Collectors.joining());
        throw new BadInput("a prefab cannot contain itself: " + path + " -> " + between + path);
      }
    }
  }

  /** The prefab file for a subtree, without its pose and the wires that lead out of it. */
  public static SceneFile extract(Tree tree, int top, String path) {
    if (top == tree.root()) {
      throw new BadInput("the root cannot become a prefab; choose a node below it");
    }
    if (tree.data(top).isInherited()) {
      throw new BadInput(
          "\"" + tree.data(top).name() + "\" is part of a prefab already; duplicate it first");
    }
    MutableTree copy = tree.fork();
    Predicate<Ref> outside = leadsOutOf(tree, top);
    tree.subtree(top)
        .forEach(slot -> {
          Fields own = OutgoingWires.withoutOutward(tree.data(slot).own(), outside);
          copy.setData(
              slot,
              tree.data(slot)
                  .withOwn(
                      slot == top ? own.map((key, value) -> isPose(key) ? null : value) : own));
        });
    return new SceneFile(
        path, Fields.of(Keys.UID, Value.of(Ids.random())), Collapse.entries(copy, top));
  }

  /**
   * Replaces a subtree by an instance of the prefab that was extracted from it. Wires into it
   * follow their targets, and wires out of it become overrides.
   */
  public static Edit replace(int top, Template prefab) {
    return draft -> {
      NodeTable tree = draft.tree();
      NodeData root = tree.data(top);
      Predicate<Ref> outside = leadsOutOf(tree, top);
      Map<String, String> newIds = new HashMap<>();
      Fields.Builder overrides = new Fields.Builder();
      Fields own =
          prefab
              .link()
              .with(Keys.NAME, Value.of(root.name()))
              .merge(root.fields().map((key, value) -> isPose(key) ? value : null))
              .with(Keys.PARENT, root.own().get(Keys.PARENT));
      for (int slot : tree.subtree(top).toArray()) {
        NodeData node = tree.data(slot);
        String inner = prefab.innerId(node.id());
        newIds.put(node.id(), Ids.join(root.id(), inner));
        Fields override = Fields.EMPTY;
        for (List<String> wire : OutgoingWires.outwardPaths(node.own(), outside)) {
          override = override.withPath(wire, node.own().at(wire));
        }
        if (slot == top) {
          own = own.merge(override);
        } else if (!override.isEmpty()) {
          overrides.add(inner, override);
        }
      }
      int parent = tree.parent(top);
      int after = tree.previousSibling(top);
      draft.remove(top);
      int instance =
          insert(
              draft, prefab, root.id(), own.with(Keys.OVERRIDES, overrides.build()), parent, after);
      TreeEdits.rewire(
          draft,
          ref ->
              ref.node() == null ? ref : ref.withNode(newIds.getOrDefault(ref.node(), ref.node())));
      return Selection.of(instance);
    };
  }

  private static boolean isPose(String key) {
    return Keys.TRANSFORM.field(key) != null;
  }

  private static Predicate<Ref> leadsOutOf(NodeTable tree, int top) {
    BitSet inside = Selection.of(top).withDescendants(tree);
    return ref -> {
      int target = ref.node() == null ? NodeTable.NONE : tree.resolve(ref.node());
      return ref.node() != null && (target == NodeTable.NONE || !inside.get(target));
    };
  }

  /**
   * Makes nodes instances of a prefab. Each keeps its id, name, placement and the children that
   * were added to it, and an instance its overrides too. The tree must then be expanded again.
   */
  public static Edit swap(Selection nodes, Template prefab) {
    return Edit.of(draft -> {
      NodeTable tree = draft.tree();
      for (int slot : TreeEdits.topsBelowRoot(tree, nodes, "replaced")) {
        NodeData node = tree.data(slot);
        if (node.isInherited()) {
          throw new BadInput(
              "\"" + node.name() + "\" is part of a prefab; open the prefab to replace it there");
        }
        Fields kept =
            node.instance() != null
                ? node.own().without(Keys.PREFAB_UID)
                : Fields.EMPTY.with(Keys.PARENT, node.own().get(Keys.PARENT));
        for (Field part : Keys.TRANSFORM.fields()) {
          kept =
              kept.with(
                  part.name(),
                  part.name().equals(Keys.POSITION)
                      ? part.in(node.fields())
                      : node.own().get(part.name()));
        }
        draft.putAll(slot, kept.with(Keys.NAME, Value.of(node.name())).merge(prefab.link()));
      }
    });
  }

  private static int insert(
      Draft draft, Template prefab, String id, Fields own, int parent, int after) {
    NodeTable tree = draft.tree();
    TreeEdits.checkRoom(tree, parent, prefab.size(), prefab.height());
    MutableTree made = new MutableTree(prefab.size());
    int top = prefab.instantiate(made, id, own);
    int instance = draft.insert(made.data(top), parent, after);
    made.subtree(top)
        .skip(1)
        .forEach(slot -> {
          int under = tree.slotOf(made.id(made.parent(slot)));
          draft.insert(made.data(slot), under, tree.lastChild(under));
        });
    return instance;
  }
}
