package dev.sceneloft.runtime.scene;

/** An immutable version of a tree. Any thread may read it. */
public final class Tree extends NodeTable {
  Tree(MutableTree source) {
    super(source, source.index);
  }

  /** Starts the next version. Only one thread may edit the versions of one tree. */
  public MutableTree edit() {
    return new MutableTree(this, index);
  }

  /** Starts an independent tree, for another thread, that shares this one's pages. */
  public MutableTree fork() {
    return new MutableTree(this, new SlotIndex(index, capacity()));
  }
}
