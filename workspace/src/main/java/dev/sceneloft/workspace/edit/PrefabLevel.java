package dev.sceneloft.workspace.edit;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Instance;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import java.util.ArrayList;
import java.util.List;

/**
 * One of the prefabs that a node comes through.
 *
 * @param head the id of the instance, in the tree one level further out
 * @param slot the node in this prefab's own tree
 */
public record PrefabLevel(Instance instance, String head, int slot) {
  /** The levels of the node with an id path, outermost first. It may be a part that was removed. */
  public static List<PrefabLevel> of(NodeTable outermost, String path) {
    List<PrefabLevel> levels = new ArrayList<>();
    NodeTable tree = outermost;
    String id = path;
    while (true) {
      int holder = tree.slotOf(Ids.head(id));
      Instance instance = holder == NodeTable.NONE ? null : tree.data(holder).instance();
      int slot = instance == null ? NodeTable.NONE : instance.find(Ids.tail(id));
      if (instance == null || slot == NodeTable.NONE) {
        return levels;
      }
      levels.add(new PrefabLevel(instance, Ids.head(id), slot));
      tree = levels.getLast().tree();
      id = tree.id(slot);
    }
  }

  /** Whether a node comes through a prefab that can be edited, which a model cannot. */
  public static boolean isEditable(NodeTable tree, int slot) {
    return of(tree, tree.id(slot)).stream().anyMatch(level -> !Model.isNamedBy(level.prefab()));
  }

  public String prefab() {
    return instance.prefab();
  }

  public Tree tree() {
    return requireNonNull(instance.source());
  }

  public NodeData node() {
    return tree().data(slot);
  }
}
