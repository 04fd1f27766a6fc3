package dev.sceneloft.workspace.share;

import dev.sceneloft.runtime.patch.Op;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Applies one shared edit. Any edit can be applied after any other, always leaves a valid tree, and
 * gives the same tree on every machine.
 */
final class OpRunner {
  private static final int NONE = NodeTable.NONE;

  private final SharedTree start;
  private final MutableTree tree;
  private final Registry registry;
  private final Redirects redirects;
  private final StructureRunner structure;
  private final PutRunner puts;
  private final UndoGuards guards;
  private final Set<String> editedNodes;
  private final List<SharedOp> undo = new ArrayList<>();
  private final List<RelinkOp> relinks = new ArrayList<>();

  /** The nodes that could not be moved. */
  private final Set<String> stuck = new HashSet<>();

  private OpRunner(SharedTree start, SharedEdit edit, Registry registry) {
    this.start = start;
    this.registry = registry;
    tree = start.tree().edit();
    redirects = new Redirects(tree, start.redirects());
    structure = new StructureRunner(tree, registry, redirects, undo::add);
    puts = new PutRunner(tree, registry, redirects, structure, undo::add);
    guards = new UndoGuards(tree, registry);
    editedNodes = edit.nodes();

    List<SharedOp> missed = new ArrayList<>();
    for (RelinkOp relink : edit.relinks()) {
      if (redirects.begin(relink)) {
        relinks.add(relink);
        missed.addAll(relink.missed(tree, registry));
      }
    }
    edit.ops().forEach(this::apply);
    if (!relinks.isEmpty()) {
      carryOver(missed);
    }
    editedNodes.stream()
        .mapToInt(tree::slotOf)
        .filter(slot -> slot != NONE)
        .forEach(puts::dropDeadOverrides);
  }

  /** It throws for an op that would make a file that cannot be read. */
  static OpRunner run(SharedTree start, SharedEdit edit, Registry registry) {
    OpRunner first = new OpRunner(start, edit, registry);
    if (first.stuck.isEmpty()) {
      return first;
    }
    // A transform that was meant for under another parent would make the node jump.
    List<SharedOp> kept =
        edit.ops().stream().filter(shared -> !first.posesStuckNode(shared.op())).toList();
    return new OpRunner(start, new SharedEdit(edit.relinks(), kept), registry);
  }

  SharedTree result() {
    return new SharedTree(tree.snapshot(), redirects.paths(), start.edits() + 1);
  }

  /** The edit that takes this one back, where no one has built on it. */
  SharedEdit inverse() {
    UndoGuards after = new UndoGuards(tree, registry);
    return new SharedEdit(
        relinks.stream().map(relink -> relink.inverse(tree)).toList(),
        undo.reversed().stream()
            .map(back -> back.op() instanceof Op.Remove remove ? after.guarded(remove) : back)
            .toList());
  }

  private boolean posesStuckNode(Op op) {
    return op instanceof Op.Put put
        && stuck.contains(put.id())
        && put.path().size() == 1
        && Keys.TRANSFORM.field(put.path().getFirst()) != null;
  }

  private void apply(SharedOp shared) {
    if (redirects.isOvertaken(shared.op().id())) {
      return;
    }
    switch (shared.op()) {
      case Op.Put _ -> puts.apply(shared, false);
      case Op.Insert insert -> {
        if (tree.slotOf(insert.id()) == NONE) {
          structure.insert(insert);
        }
      }
      case Op.Move move -> move(move, shared.guard());
      case Op.Remove remove -> remove(remove.id(), shared);
    }
  }

  private void move(Op.Move move, @Nullable Value expectedParent) {
    int slot = tree.slotOf(move.id());
    if (slot == NONE
        || slot == tree.root()
        || (expectedParent != null && !expectedParent.equals(Value.of(tree.id(tree.parent(slot)))))
        || !structure.move(slot, move.to())) {
      stuck.add(move.id());
    }
  }

  private void remove(String id, SharedOp shared) {
    int slot = tree.slotOf(id);
    if (slot == NONE && shared.guard() == null) {
      // It may have become a part of an instance, where an override removes it.
      puts.apply(SharedOp.put(id, List.of(Keys.REMOVED), Value.of(true)), false);
    } else if (slot != NONE
        && slot != tree.root()
        && (redirects.successorOf(id) != null || !guards.keeps(slot, shared, editedNodes))) {
      structure.removeIfChildless(slot);
    }
  }

  /** Takes others' children, values and wires along to the parts' new ids. */
  private void carryOver(List<SharedOp> missed) {
    redirects.commit();
    relinks.forEach(structure::followRelink);
    missed.forEach(put -> puts.apply(put, true));
    tree.subtree(tree.root())
        .forEach(slot -> {
          NodeData node = tree.data(slot);
          Fields rewired = redirects.rewire(node.own());
          if (!rewired.equals(node.own())) {
            tree.setData(slot, node.withOwn(rewired));
          }
        });
  }
}
