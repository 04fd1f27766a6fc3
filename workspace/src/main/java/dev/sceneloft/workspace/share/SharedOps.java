package dev.sceneloft.workspace.share;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.patch.Op;
import dev.sceneloft.runtime.patch.Patch;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Paintable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns a patch into the ops that editors send to each other. {@link OpRunner} applies them. */
final class SharedOps {
  private SharedOps() {}

  /**
   * The ops of a patch that ends at a tree. Each value goes alone, so two users can share a node.
   */
  static List<SharedOp> of(Patch patch, NodeTable result) {
    List<SharedOp> ops = new ArrayList<>();
    List<SharedOp> innerMoves = new ArrayList<>();
    for (Op op : patch.ops()) {
      switch (op) {
        case Op.Insert(NodeData node, Op.Place place) ->
            ops.add(
                new SharedOp(
                    new Op.Insert(
                        NodeData.plain(node.id(), node.own().without(Keys.PARENT)),
                        inFile(node, place))));
        case Op.Move(String id, Op.Place from, Op.Place to) ->
            ops.add(
                new SharedOp(new Op.Move(id, from, inFile(result.data(result.slotOf(id)), to))));
        case Op.Remove _ -> ops.add(new SharedOp(op));
        case Op.Put put when put.id() != null && put.path().getFirst().equals(Keys.PARENT) -> {
          // A move within one instance shows in a patch only as a new parent key.
          String id = requireNonNull(put.id());
          Op.Place place = placeOf(result, result.slotOf(id));
          innerMoves.add(new SharedOp(new Op.Move(id, place, place)));
        }
        case Op.Put put -> leaves(put, overridesOf(put.id(), result)).forEach(ops::add);
      }
    }
    ops.addAll(innerMoves);
    return ops;
  }

  /**
   * A put for each value. A new map among {@code overrides} is split too: two users who override
   * one component each make a map for it.
   */
  static Stream<SharedOp> leaves(Op.Put put, Fields overrides) {
    return put.leaves(path -> overrides.at(path) != null)
        .map(leaf -> SharedOp.put(leaf.id(), leaf.path(), leaf.after()));
  }

  private static Fields overridesOf(@Nullable String id, NodeTable tree) {
    Fields own = id == null ? Fields.EMPTY : tree.data(tree.slotOf(id)).own();
    return own.has(Keys.PREFAB) ? own : Fields.EMPTY;
  }

  /**
   * A put of painted data as a stroke; any other op as it is. The whole of it goes along only if
   * the shared tree has none to apply the stroke to.
   *
   * @param before the document's tree, with its prefabs, that the op was made on
   */
  static SharedOp asStroke(SharedOp op, Tree before, Tree shared) {
    String id = op.op().id();
    if (id == null || !(op.op() instanceof Op.Put put && put.after() instanceof Paintable after)) {
      return op;
    }
    List<String> path = put.path();
    boolean isInner = path.getFirst().equals(Keys.OVERRIDES);
    int slot = before.slotOf(isInner ? Ids.join(id, path.get(1)) : id);
    Fields stroke =
        slot != NodeTable.NONE
                && requireNonNullElse(
                        before
                            .data(slot)
                            .fields()
                            .at(isInner ? path.subList(2, path.size()) : path),
                        after.blank())
                    instanceof Paintable old
            ? old.strokeTo(after)
            : null;
    if (stroke == null) {
      return op;
    }
    int holder = shared.slotOf(id);
    boolean isThere =
        holder != NodeTable.NONE && shared.data(holder).own().at(path) instanceof Paintable;
    return (isThere ? SharedOp.put(id, path, null) : op).withStroke(stroke);
  }

  static SceneFile fileOf(Tree tree, String name) {
    SceneFile file = Collapse.toFile(tree, name);
    // One user may have unpacked the instance that another has put a node inside.
    return new SceneFile(
            name,
            file.header(),
            file.entries().stream()
                .map(entry ->
                    entry.parent() == null
                            || !Ids.isPath(entry.parent())
                            || tree.data(tree.slotOf(Ids.head(entry.parent())))
                                .own()
                                .has(Keys.PREFAB)
                        ? entry
                        : new SceneFile.Entry(
                            entry.id(), Ids.head(entry.parent()), entry.fields(), 0))
                .toList())
        .sorted();
  }

  /** Where a node stands, as its file says it. */
  static Op.Place placeOf(NodeTable tree, int slot) {
    return inFile(tree.data(slot), Op.Place.of(tree, slot));
  }

  /** A node that was added inside an instance names the part that it stands under. */
  private static Op.Place inFile(NodeData node, Op.Place place) {
    return new Op.Place(
        requireNonNullElse(node.own().text(Keys.PARENT), place.parent()), place.after());
  }
}
