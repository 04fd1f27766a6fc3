package dev.sceneloft.workspace.edit;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4d;

/** Copies subtrees into a draft. Wires inside the group lead to the copies, and others stay. */
final class Copier {
  private final NodeTable source;
  private final Draft draft;
  private final Map<String, String> newIds = new HashMap<>();
  private final Map<String, String> newNames = new HashMap<>();

  /** With {@code keepIds}, only the parts of prefabs that leave their instances get new ids. */
  Copier(NodeTable source, int[] tops, Draft draft, boolean keepIds) {
    this.source = source;
    this.draft = draft;
    Arrays.stream(tops)
        .flatMap(source::subtree)
        .mapToObj(source::id)
        .forEach(id ->
            newIds.put(
                id,
                comesWithItsInstance(id)
                    ? rebase(id)
                    : keepIds && !Ids.isPath(id) ? id : Ids.random()));
    TreeEdits.checkRoom(draft.tree(), draft.tree().root(), newIds.size(), 0);
  }

  /** Names a copy. Call it before any is inserted, so that wires to it carry the name. */
  void name(int top, String name) {
    if (!name.equals(source.data(top).name())) {
      newNames.put(source.id(top), name);
    }
  }

  String idOfCopy(String id) {
    return retarget(id);
  }

  /** Inserts the copy of a subtree after a sibling, or first, and returns its slot. */
  int insert(int top, int parent, int after) {
    NodeTable tree = draft.tree();
    TreeEdits.checkRoom(tree, parent, 0, source.height(top));
    int[] originals = source.subtree(top).toArray();
    int copy = draft.insert(copyOf(source.data(top)), parent, after);
    for (int i = 1; i < originals.length; i++) {
      int under = tree.slotOf(retarget(source.id(source.parent(originals[i]))));
      draft.insert(copyOf(source.data(originals[i])), under, tree.lastChild(under));
    }
    return copy;
  }

  /**
   * As {@link #insert}, under another parent than the original's, and at its place in the world.
   */
  int transplant(int top, int parent, int after) {
    int copy = insert(top, parent, after);
    draft.put(copy, List.of(Keys.PARENT), null);
    Matrix4d change =
        Transforms.inverseWorld(draft.tree(), parent)
            .mulAffine(Transforms.world(source, source.parent(top)));
    if (change.isFinite() && !change.equals(new Matrix4d(), 1e-12)) {
      ValueEdits.setPose(
          draft,
          copy,
          Pose.of(source, top)
              .fitting(change.mulAffine(Transforms.local(source, top, new Matrix4d()))));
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
    // A node with no name goes by its id, which the copy may not share.
    own =
        own.has(Keys.NAME) || node.fields().has(Keys.NAME) || Ids.last(id).equals(node.name())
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
    int target = source.resolve(ref.node());
    String id = target == NodeTable.NONE ? ref.node() : source.id(target);
    String name = newNames.get(id);
    Ref named = name == null ? scoped : scoped.withName(name);
    return retarget(id).equals(id) ? named : named.withNode(retarget(id));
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
