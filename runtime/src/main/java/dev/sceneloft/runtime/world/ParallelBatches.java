package dev.sceneloft.runtime.world;

import dev.sceneloft.runtime.scene.NodeTable;

/**
 * Finds batches of behaviours that may run side by side: each is isolated, and none reads what
 * another in the batch writes. Any order of such a batch gives what the serial order gives.
 */
final class ParallelBatches {
  private final Stage stage;

  // For each slot, the last batch in which it was written, read, and read with its ancestors.
  private int[] written = new int[0];
  private int[] read = new int[0];
  private int[] readUpwards = new int[0];
  private int batch;

  ParallelBatches(Stage stage) {
    this.stage = stage;
  }

  /** The end of the batch that starts at {@code from}; that is {@code from} if there is none. */
  int end(Runner[] runners, int from, Hook hook) {
    if (written.length < stage.tree.capacity() || batch == Integer.MAX_VALUE) {
      written = new int[2 * stage.tree.capacity()];
      read = new int[written.length];
      readUpwards = new int[written.length];
      batch = 0;
    }
    batch++;
    int end = from;
    while (end < runners.length
        && (!runners[end].wants(hook)
            || admit(
                runners[end], end > from && runners[end - 1].node.equals(runners[end].node)))) {
      end++;
    }
    return end;
  }

  /** Behaviours of one node stay in one slice, so they cannot conflict with each other. */
  private boolean admit(Runner runner, boolean followsOwnNode) {
    Reach reach = runner.reach();
    int slot = runner.node.slot;
    if (!reach.isIsolated()
        || !runner.node.isActive()
        || (written[slot] == batch && !followsOwnNode)) {
      return false;
    }
    if (reach.usesWorldSpace() && !readChain(stage.tree.parent(slot))) {
      return false;
    }
    for (Wire wire : reach.wires()) {
      Node target = wire.get();
      if (target != null
          && !(reach.usesWorldSpace() ? readChain(target.slot) : readOne(target.slot))) {
        return false;
      }
    }
    if (reach.writesNode()) {
      written[slot] = batch;
    }
    return !reach.writesNode() || read[slot] != batch;
  }

  private boolean readOne(int slot) {
    read[slot] = batch;
    return written[slot] != batch;
  }

  private boolean readChain(int slot) {
    for (int at = slot;
        at != NodeTable.NONE && readUpwards[at] != batch;
        at = stage.tree.parent(at)) {
      readUpwards[at] = batch;
      if (!readOne(at)) {
        return false;
      }
    }
    return true;
  }
}
