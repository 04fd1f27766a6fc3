package dev.sceneloft.workspace.share;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.format.SceneReader;
import dev.sceneloft.runtime.link.MalformedMessage;
import dev.sceneloft.runtime.patch.Op;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Paintable;
import dev.sceneloft.runtime.value.Value;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets values for an {@link OpRunner}, checked as a file's would be, where their nodes are now. */
final class PutRunner {
  private static final int NONE = NodeTable.NONE;

  private final MutableTree tree;
  private final Registry registry;
  private final Redirects redirects;
  private final StructureRunner structure;
  private final Consumer<SharedOp> undo;

  /** {@code undo} gets what takes each step back. */
  PutRunner(
      MutableTree tree,
      Registry registry,
      Redirects redirects,
      StructureRunner structure,
      Consumer<SharedOp> undo) {
    this.tree = tree;
    this.registry = registry;
    this.redirects = redirects;
    this.structure = structure;
    this.undo = undo;
  }

  /** Applies a put. A {@code carried} one was made before a relink. */
  void apply(SharedOp shared, boolean carried) {
    Op.Put put = (Op.Put) shared.op();
    String id = put.id();
    List<String> path = put.path();
    Value value = put.after();
    if (id == null) {
      set(NONE, path, value, shared);
      return;
    }
    boolean isInner = path.size() > 2 && path.getFirst().equals(Keys.OVERRIDES);
    String meant = isInner ? Ids.join(id, path.get(1)) : id;
    String target = redirects.resolve(meant);
    int slot = tree.slotOf(Ids.head(target));
    if (slot == NONE) {
      return;
    }
    List<String> rest = isInner ? path.subList(2, path.size()) : path;
    Fields own = tree.data(slot).own();
    if (!carried && target.equals(meant)) {
      set(slot, path, value, shared);
    } else if (Ids.isPath(target)) {
      set(
          slot,
          Stream.concat(Stream.of(Keys.OVERRIDES, Ids.tail(target)), rest.stream()).toList(),
          value,
          shared);
    } else if (rest.equals(List.of(Keys.REMOVED))) {
      if (Value.of(true).equals(value) && slot != tree.root()) {
        structure.removeSubtree(slot);
      }
    } else if (own.has(Keys.PREFAB) || shared.stroke() != null) {
      set(slot, rest, value, shared);
    } else if (value != null) {
      // An override is laid over the node. A cleared one has no prefab's value to go back to.
      set(slot, rest, own.merge(Fields.EMPTY.withPath(rest, value)).at(rest), shared);
    }
  }

  /** A node that is no instance any more has no use for overrides. */
  void dropDeadOverrides(int slot) {
    Fields own = tree.data(slot).own();
    if (own.has(Keys.OVERRIDES) && !own.has(Keys.PREFAB)) {
      List<String> path = List.of(Keys.OVERRIDES);
      set(slot, path, null, SharedOp.put(tree.id(slot), path, null));
    }
  }

  /** Of {@code shared}, only the guard and the stroke count. With no slot it sets a scene's key. */
  private void set(int slot, List<String> path, @Nullable Value value, SharedOp shared) {
    Fields old = slot == NONE ? tree.header() : tree.data(slot).own();
    Fields stroke = shared.stroke();
    // Where there is nothing to lay a stroke on, the op may bring the whole data.
    if (slot != NONE
        && stroke != null
        && (sculpt(slot, path, stroke, shared.guard() == null) || value == null)) {
      return;
    }
    if (shared.guard() != null && !UndoGuards.digest(old.at(path)).equals(shared.guard())) {
      return;
    }
    if ((slot == NONE ? Set.of("format", "nodes") : Set.of(Keys.ID, Keys.PARENT))
        .contains(path.getFirst())) {
      throw new MalformedMessage("not a value that can be set");
    }
    Fields wanted = old.withPath(path, value);
    Fields now =
        slot == NONE
            ? SceneReader.readHeader(wanted, registry)
            : redirects.rewire(SceneReader.readNode(wanted, registry));
    if (slot == NONE) {
      tree.setHeader(now);
    } else {
      tree.setData(slot, tree.data(slot).withOwn(now));
    }
    List<String> changed = undoPath(path, old, now);
    undo.accept(
        SharedOp.undoing(
            new Op.Put(
                slot == NONE ? null : tree.id(slot), changed, old.at(changed), now.at(changed)),
            UndoGuards.digest(now.at(changed))));
  }

  /** From the first map that a put made, so that taking it back leaves no empty component. */
  private static List<String> undoPath(List<String> path, Fields old, Fields now) {
    int length = 1;
    while (length < path.size()
        && (old.at(path.subList(0, length)) instanceof Fields
            || Keys.isOptionalMap(path.subList(0, length)))) {
      length++;
    }
    // Scripts run in the order of their keys, which only the whole map can restore.
    return path.subList(
        0,
        length == 2 && path.getFirst().equals(Keys.SCRIPTS) && now.at(path) == null ? 1 : length);
  }

  /** Lays a stroke on the painted data at a path. False if there is none. */
  private boolean sculpt(int slot, List<String> path, Fields stroke, boolean overwrite) {
    NodeData node = tree.data(slot);
    SharedOp back = SharedOp.undoing(new Op.Put(node.id(), path, null, null), Value.of(true));
    try {
      if (node.own().at(path) instanceof Paintable old) {
        Paintable now = old.withStroke(stroke, overwrite);
        tree.setData(slot, node.withOwn(node.own().withPath(path, now)));
        undo.accept(back.withStroke(requireNonNull(now.strokeTo(old))));
        return true;
      }
      undo.accept(back.withStroke(Paintable.reversed(stroke)));
      return false;
    } catch (IllegalArgumentException e) {
      throw new MalformedMessage("not a stroke: " + e.getMessage());
    }
  }
}
