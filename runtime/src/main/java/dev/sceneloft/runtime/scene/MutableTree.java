package dev.sceneloft.runtime.scene;

import dev.sceneloft.runtime.value.Fields;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A tree being changed by one thread. A page is copied the first time it is written to. */
public final class MutableTree extends NodeTable {
  private static final int OWNS_DATA = 1;
  private static final int OWNS_LINKS = 2;
  private static final int OWNS_POSES = 4;

  /** For each page, which of its columns no snapshot shares. */
  private int[] owned;

  private boolean shapeShared = true;

  public MutableTree(int expectedSize) {
    this(new SlotIndex(expectedSize));
  }

  MutableTree(SlotIndex index) {
    super(index);
    owned = new int[0];
  }

  MutableTree(Tree source, SlotIndex index) {
    super(source, index);
    owned = new int[data.length];
  }

  /** The tree as it is now. Costs one reference a page. */
  public Tree snapshot() {
    Arrays.fill(owned, 0);
    shapeShared = true;
    return new Tree(this);
  }

  public void setHeader(Fields newHeader) {
    header = newHeader;
  }

  public void setRoots(int... newRoots) {
    roots = newRoots.clone();
    reshape();
  }

  /** Adds a node with no parent, and returns its slot. */
  public int add(NodeData node) {
    int slot = index.claim(node.id());
    if (contains(slot)) {
      throw new IllegalStateException("two nodes have the id " + node.id());
    }
    growTo(slot);
    size++;
    for (int which = 0; which < LINKS; which++) {
      setLink(slot, which, NONE);
    }
    author(slot, node);
    return slot;
  }

  /** Replaces a node's data and takes its transform from it. */
  public void author(int slot, NodeData node) {
    setData(slot, node);
    Pose pose = Pose.of(node.fields());
    for (int axis = 0; axis < 3; axis++) {
      setPose(slot, Pose.POSITION + axis, pose.position().get(axis));
      setPose(slot, Pose.ROTATION + axis, pose.rotation().get(axis));
      setPose(slot, Pose.SCALE + axis, pose.scale().get(axis));
    }
  }

  /** Replaces a node's data and leaves it where it stands. */
  public void setData(int slot, @Nullable NodeData node) {
    ownData(slot >> PAGE_BITS)[slot & PAGE_MASK] = node;
  }

  public void setPose(int slot, int channel, double value) {
    ownPoses(slot >> PAGE_BITS)[(slot & PAGE_MASK) * Pose.CHANNELS + channel] = value;
  }

  /** After this, and until the next snapshot, another thread may write this node's values. */
  public void unshare(int slot) {
    ownData(slot >> PAGE_BITS);
    ownPoses(slot >> PAGE_BITS);
  }

  /** Hangs a parentless node under a parent, after a sibling or, with {@link #NONE}, first. */
  public void attach(int slot, int parent, int after) {
    int next = after == NONE ? firstChild(parent) : nextSibling(after);
    setLink(slot, PARENT, parent);
    join(parent, after, slot);
    join(parent, slot, next);
  }

  public void append(int slot, int parent) {
    attach(slot, parent, lastChild(parent));
  }

  /** Takes a node, with its subtree, off its parent. */
  public void detach(int slot) {
    if (parent(slot) != NONE) {
      join(parent(slot), previousSibling(slot), nextSibling(slot));
      setLink(slot, PARENT, NONE);
      setLink(slot, PREVIOUS, NONE);
      setLink(slot, NEXT, NONE);
    }
  }

  /** Removes a node that has no children. Its id keeps the slot, for an undo. */
  public void remove(int slot) {
    if (firstChild(slot) != NONE) {
      throw new IllegalStateException(id(slot) + " still has children");
    }
    detach(slot);
    setData(slot, null);
    size--;
  }

  /** Removes a node and all below it for good, so that their slots are used again. */
  public void discard(int top) {
    int[] slots = subtree(top).toArray();
    for (int i = slots.length - 1; i >= 0; i--) {
      index.release(id(slots[i]), slots[i]);
      remove(slots[i]);
    }
  }

  /** Makes two siblings adjacent; either may be {@link #NONE} for an end of the list. */
  private void join(int parent, int left, int right) {
    setLink(left == NONE ? parent : left, left == NONE ? FIRST : NEXT, right);
    setLink(right == NONE ? parent : right, right == NONE ? LAST : PREVIOUS, left);
  }

  private void setLink(int slot, int which, int target) {
    int page = slot >> PAGE_BITS;
    if (takes(page, OWNS_LINKS)) {
      links[page] = links[page].clone();
    }
    links[page][(slot & PAGE_MASK) * LINKS + which] = target;
    reshape();
  }

  private @Nullable NodeData[] ownData(int page) {
    if (takes(page, OWNS_DATA)) {
      data[page] = data[page].clone();
    }
    return data[page];
  }

  private double[] ownPoses(int page) {
    if (takes(page, OWNS_POSES)) {
      poses[page] = poses[page].clone();
    }
    return poses[page];
  }

  private void reshape() {
    if (shapeShared) {
      shape = index.nextShape();
      shapeShared = false;
    }
  }

  /** Marks a column of a page as ours; true if it must be copied first. */
  private boolean takes(int page, int column) {
    if ((owned[page] & column) != 0) {
      return false;
    }
    owned[page] |= column;
    return true;
  }

  private void growTo(int slot) {
    int had = data.length;
    if (slot >> PAGE_BITS < had) {
      return;
    }
    int pages = (slot >> PAGE_BITS) + 1;
    data = Arrays.copyOf(data, pages);
    links = Arrays.copyOf(links, pages);
    poses = Arrays.copyOf(poses, pages);
    owned = Arrays.copyOf(owned, pages);
    for (int page = had; page < pages; page++) {
      data[page] = new NodeData[PAGE_SIZE];
      links[page] = new int[PAGE_SIZE * LINKS];
      poses[page] = new double[PAGE_SIZE * Pose.CHANNELS];
      owned[page] = OWNS_DATA | OWNS_LINKS | OWNS_POSES;
    }
  }
}
