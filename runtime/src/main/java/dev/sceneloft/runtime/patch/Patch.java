package dev.sceneloft.runtime.patch;

import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.Tree;
import java.util.List;

/** A list of operations that turns one tree into another. */
public record Patch(List<Op> ops) {

  public boolean isEmpty() {
    return ops.isEmpty();
  }

  public Tree applyTo(Tree tree) {
    MutableTree next = tree.edit();
    for (Op op : ops) {
      op.applyTo(next);
    }
    return next.snapshot();
  }
}
