package dev.sceneloft.runtime.scene;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Read access to a tree of nodes. A node is addressed by its slot, a small integer that stays the
 * same through every edit, undo and fork of one document.
 */
public abstract sealed class NodeTable permits Tree, MutableTree {
  /** No node. */
  public static final int NONE = -1;

  static final int PAGE_BITS = 8;
  static final int PAGE_SIZE = 1 << PAGE_BITS;
  static final int PAGE_MASK = PAGE_SIZE - 1;

  static final int PARENT = 0;
  static final int FIRST = 1;
  static final int LAST = 2;
  static final int NEXT = 3;
  static final int PREVIOUS = 4;
  static final int LINKS = 5;

  final SlotIndex index;
  @Nullable NodeData[][] data = new NodeData[0][];
  int[][] links = new int[0][];
  double[][] poses = new double[0][];
  Fields header = Fields.EMPTY;
  int[] roots = {};
  int size;
  long shape;

  NodeTable(SlotIndex index) {
    this.index = index;
  }

  /** Shares the other table's pages. */
  NodeTable(NodeTable other, SlotIndex index) {
    this.index = index;
    data = other.data.clone();
    links = other.links.clone();
    poses = other.poses.clone();
    header = other.header;
    roots = other.roots;
    size = other.size;
    shape = other.shape;
  }

  /** The scene's own keys, such as its uid and lighting. */
  public final Fields header() {
    return header;
  }

  public final int size() {
    return size;
  }

  /** One more than the highest slot that may be in use. */
  public final int capacity() {
    return data.length * PAGE_SIZE;
  }

  /** The first root: a document's only one. */
  public final int root() {
    return roots.length == 0 ? NONE : roots[0];
  }

  /** The roots of the trees that are shown. A game may have several. */
  public final int[] roots() {
    return roots.clone();
  }

  /** Whether both tables have the same nodes in the same places, whatever their values. */
  public final boolean hasShapeOf(NodeTable other) {
    return index == other.index && shape == other.shape;
  }

  public final boolean contains(int slot) {
    return slot >= 0 && slot < capacity() && data[slot >> PAGE_BITS][slot & PAGE_MASK] != null;
  }

  public final NodeData data(int slot) {
    return requireNonNull(data[slot >> PAGE_BITS][slot & PAGE_MASK]);
  }

  public final String id(int slot) {
    return data(slot).id();
  }

  /** The slot of the node with exactly this id path, or {@link #NONE}. */
  public final int slotOf(String id) {
    int slot = index.find(id);
    return contains(slot) && id(slot).equals(id) ? slot : NONE;
  }

  /** As {@link #slotOf}, but a path may also spell out the id of a prefab's root. */
  public final int resolve(String path) {
    int slot = slotOf(path);
    if (slot != NONE || !Ids.isPath(path)) {
      return slot;
    }
    slot = slotOf(Ids.head(path));
    for (String rest = Ids.tail(path); slot != NONE && !rest.isEmpty(); rest = Ids.tail(rest)) {
      int inner = slotOf(Ids.join(id(slot), Ids.head(rest)));
      Instance instance = data(slot).instance();
      if (inner != NONE || instance == null || !instance.rootIds().contains(Ids.head(rest))) {
        slot = inner;
      }
    }
    return slot;
  }

  /** The node that a reference leads to: by id, or else the first with its name, or NONE. */
  public final int resolve(Ref ref) {
    if (ref.node() != null) {
      return resolve(ref.node());
    }
    if (ref.name() == null) {
      return NONE;
    }
    return IntStream.of(slotOf(ref.scope()), root())
        .filter(top -> top != NONE)
        .flatMap(this::subtree)
        .filter(slot -> data(slot).name().equals(ref.name()))
        .findFirst()
        .orElse(NONE);
  }

  public final int parent(int slot) {
    return link(slot, PARENT);
  }

  public final int firstChild(int slot) {
    return link(slot, FIRST);
  }

  public final int lastChild(int slot) {
    return link(slot, LAST);
  }

  public final int nextSibling(int slot) {
    return link(slot, NEXT);
  }

  public final int previousSibling(int slot) {
    return link(slot, PREVIOUS);
  }

  /** The node after this one in tree order, within the subtree of {@code top}. */
  public final int next(int slot, int top) {
    int child = firstChild(slot);
    return child != NONE ? child : skip(slot, top);
  }

  /** As {@link #next}, passing over this node's descendants. */
  public final int skip(int slot, int top) {
    for (int at = slot; at != top; at = parent(at)) {
      int sibling = nextSibling(at);
      if (sibling != NONE) {
        return sibling;
      }
    }
    return NONE;
  }

  public final IntStream children(int slot) {
    return IntStream.iterate(firstChild(slot), at -> at != NONE, this::nextSibling);
  }

  /** The node and all below it, in tree order. */
  public final IntStream subtree(int top) {
    return IntStream.iterate(top, at -> at != NONE, at -> next(at, top));
  }

  public final int depth(int slot) {
    int depth = 0;
    for (int at = parent(slot); at != NONE; at = parent(at)) {
      depth++;
    }
    return depth;
  }

  /** The number of levels below a node. */
  public final int height(int top) {
    int height = 0;
    int depth = 0;
    int at = top;
    while (true) {
      if (firstChild(at) != NONE) {
        at = firstChild(at);
        height = Math.max(height, ++depth);
        continue;
      }
      for (; at != top && nextSibling(at) == NONE; depth--) {
        at = parent(at);
      }
      if (at == top) {
        return height;
      }
      at = nextSibling(at);
    }
  }

  /** Whether a node is {@code top} or lies below it. */
  public final boolean isWithin(int slot, int top) {
    int at = slot;
    while (at != NONE && at != top) {
      at = parent(at);
    }
    return at != NONE;
  }

  /** One channel of a node's local transform, as numbered in {@link Pose}. */
  public final double pose(int slot, int channel) {
    return poses[slot >> PAGE_BITS][(slot & PAGE_MASK) * Pose.CHANNELS + channel];
  }

  final int link(int slot, int which) {
    return links[slot >> PAGE_BITS][(slot & PAGE_MASK) * LINKS + which];
  }
}
