package dev.sceneloft.runtime.scene;

/** An immutable version of a tree. Any thread may read it. */
public final class Tree extends NodeTable {
  Tree(MutableTree source) {
    super(source, source.index);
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
