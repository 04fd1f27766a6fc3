package dev.sceneloft.runtime.scene;

import java.util.Objects;

/** An immutable version of a tree. Any thread may read it. */
public final class Tree extends NodeTable {
  /** A generous guess at a changed node's data. */
  private static final int BYTES_A_NODE = 400;

  Tree(MutableTree source) {
    super(source, source.index);
  }

  /** About how much memory it takes beyond another version that is kept anyway. */
  @SuppressWarnings("ReferenceEquality") // Only the very same page is shared.
  public long bytesBeyond(Tree other) {
    long bytes = 12L * data.length;
    for (int page = 0; page < data.length; page++) {
      boolean isNew = page >= other.data.length;
      bytes +=
          isNew || poses[page] != other.poses[page] ? (long) Double.BYTES * poses[page].length : 0;
      bytes +=
          isNew || links[page] != other.links[page] ? (long) Integer.BYTES * links[page].length : 0;
      for (int i = 0; i < PAGE_SIZE && (isNew || data[page] != other.data[page]); i++) {
        bytes +=
            data[page][i] == null || (!isNew && Objects.equals(data[page][i], other.data[page][i]))
                ? Integer.BYTES
                : BYTES_A_NODE;
      }
    }
    return bytes;
  }

  /** Starts a version with no nodes, in which each id gets the slot that it has in this one. */
  public MutableTree blank() {
    return new MutableTree(index);
  }

  /** Starts the next version. */
  public MutableTree edit() {
    return new MutableTree(this, index);
  }

  /** Starts an independent tree, for another thread, that shares this one's pages. */
  public MutableTree fork() {
    return new MutableTree(this, new SlotIndex(index, capacity()));
  }
}
