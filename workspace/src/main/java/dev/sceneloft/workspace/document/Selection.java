package dev.sceneloft.workspace.document;

import dev.sceneloft.runtime.scene.NodeTable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An immutable set of nodes by slot. The lead is the one that the Inspector and the gizmo show. */
public final class Selection {
  public static final Selection EMPTY = new Selection(new BitSet(), NodeTable.NONE);

  private final BitSet slots;
  private final int lead;

  private Selection(BitSet slots, int lead) {
    this.slots = slots;
    this.lead = lead >= 0 && slots.get(lead) ? lead : slots.nextSetBit(0);
  }

  /** The last one leads. */
  public static Selection of(int... slots) {
    BitSet set = new BitSet();
    for (int slot : slots) {
      set.set(slot);
    }
    return new Selection(set, slots.length == 0 ? NodeTable.NONE : slots[slots.length - 1]);
  }

  public boolean isEmpty() {
    return slots.isEmpty();
  }

  public int size() {
    return slots.cardinality();
  }

  public boolean contains(int slot) {
    return slot >= 0 && slots.get(slot);
  }

  /** {@link NodeTable#NONE} if it is empty. */
  public int lead() {
    return lead;
  }

  public IntStream slots() {
    return slots.stream();
  }

  public Selection toggle(int slot) {
    BitSet next = (BitSet) slots.clone();
    next.flip(slot);
    return new Selection(next, next.get(slot) ? slot : lead);
  }

  /** Both selections, led by the other unless that is empty. */
  public Selection plus(Selection other) {
    BitSet next = (BitSet) slots.clone();
    next.or(other.slots);
    return new Selection(next, other.isEmpty() ? lead : other.lead);
  }

  /** Whether it holds a node, or one above it. */
  public boolean covers(NodeTable tree, int slot) {
    return !isEmpty()
        && tree.contains(slot)
        && IntStream.iterate(slot, at -> at != NodeTable.NONE, tree::parent)
            .anyMatch(this::contains);
  }

  public Selection ledBy(int slot) {
    return new Selection(slots, slot);
  }

  /** Those that pass a test; this very selection if all do. */
  public Selection filter(IntPredicate test) {
    BitSet next = new BitSet();
    slots().filter(test).forEach(next::set);
    return next.equals(slots) ? this : new Selection(next, lead);
  }

  /** The selected nodes that have no selected ancestor, in tree order. */
  public int[] tops(NodeTable tree) {
    if (size() <= 1) {
      return slots().filter(tree::contains).toArray();
    }
    IntStream.Builder tops = IntStream.builder();
    for (int root : tree.roots()) {
      for (int at = root;
          at != NodeTable.NONE;
          at = contains(at) ? tree.skip(at, root) : tree.next(at, root)) {
        if (contains(at)) {
          tops.add(at);
        }
      }
    }
    return tops.build().toArray();
  }

  public int[] inTreeOrder(NodeTable tree) {
    return Arrays.stream(tops(tree)).flatMap(tree::subtree).filter(this::contains).toArray();
  }

  public BitSet toBitSet() {
    return (BitSet) slots.clone();
  }

  /** The selected nodes and all below them. */
  public BitSet withDescendants(NodeTable tree) {
    BitSet all = new BitSet();
    for (int top : tops(tree)) {
      for (int at = top; at != NodeTable.NONE; at = tree.next(at, top)) {
        all.set(at);
      }
    }
    return all;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Selection selection
        && lead == selection.lead
        && slots.equals(selection.slots);
  }

  @Override
  public int hashCode() {
    return 31 * slots.hashCode() + lead;
  }
}
