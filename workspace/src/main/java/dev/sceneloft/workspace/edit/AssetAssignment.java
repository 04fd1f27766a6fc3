package dev.sceneloft.workspace.edit;

import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.workspace.document.Edit;
import org.jspecify.annotations.Nullable;

/** What dropping a file on a node does, in the Scene view or the Hierarchy. */
@FunctionalInterface
public interface AssetAssignment {
  /** Null if it has no use for this file on this node. */
  @Nullable Offer offer(Tree tree, int slot, String path);

  /** An edit, with its name in the history. */
  record Offer(String label, Edit edit) {}
}
