package dev.sceneloft.workspace.check;

import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.scene.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which nodes of one tree point at which: through components, params and tick order. Immutable. */
public final class Wiring {
  private final Tree tree;
  private final List<Link> links = new ArrayList<>();

  /** One wire, by slots. {@code label} names the param or the component's field. */
  public record Link(int holder, int target, String label) {}

  public Wiring(Tree tree) {
    this.tree = tree;
    tree.subtree(tree.root())
        .filter(slot -> tree.data(slot).mayHoldReferences())
        .forEach(this::collect);
  }

  /** The tree that the slots are those of. Later versions of it keep them. */
  public Tree tree() {
    return tree;
  }

  public Stream<Link> links() {
    return links.stream();
  }

  /** The wires that come into some nodes from outside them. */
  public List<Link> into(IntPredicate nodes) {
    return links().filter(link -> nodes.test(link.target()) && !nodes.test(link.holder())).toList();
  }

  private void collect(int slot) {
    NodeData node = tree.data(slot);
    node.after().forEach(id -> add(slot, id, "ticks after"));
    for (References.Site site : References.sites(node.fields())) {
      site.refs().forEach(ref -> add(slot, ref.node(), Keys.describe(site.path())));
    }
  }

  private void add(int holder, @Nullable String id, String label) {
    int target = id == null ? NodeTable.NONE : tree.resolve(id);
    if (target != NodeTable.NONE) {
      links.add(new Link(holder, target, label));
    }
  }
}
