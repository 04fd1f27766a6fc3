package dev.sceneloft.workspace.compare;

import dev.sceneloft.runtime.scene.Keys;
import java.util.List;

/**
 * One difference between two trees.
 *
 * @param id the node's id path; empty for the scene's own keys
 * @param path the keys of the value, for a {@link Sort#SET}
 */
public record Change(Sort sort, String id, List<String> path, String text) {
  /** The kinds of change. A node is added or removed with all below it. */
  public enum Sort {
    ADDED,
    REMOVED,
    MOVED,
    SET
  }

  /** Whether it gives the node another place, in the tree or in the world. */
  public boolean moves() {
    return sort == Sort.MOVED
        || (sort == Sort.SET && Keys.TRANSFORM.field(path.getFirst()) != null);
  }
}
