package dev.sceneloft.runtime.model;

import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Transforms;
import java.util.function.BiConsumer;
import org.joml.Matrix4d;
import org.joml.Matrix4f;

/** Finds the nodes of a tree that stand for those of a model that was placed as an instance. */
public final class Rig {
  private Rig() {}

  /**
   * The slot of each of the model's nodes below a root, or none: by id or, once unpacked, by name.
   */
  private static int[] slots(NodeTable tree, int root, Model model) {
    int[] slots = new int[model.nodes().size()];
    for (int i = 0; i < slots.length; i++) {
      Model.Member member = model.nodes().get(i);
      int parent = member.parent() < 0 ? root : slots[member.parent()];
      slots[i] = tree.slotOf(Ids.join(tree.id(root), member.id()));
      if (slots[i] == NodeTable.NONE && parent != NodeTable.NONE) {
        slots[i] =
            tree.children(parent)
                .filter(child -> tree.data(child).name().equals(member.name()))
                .findFirst()
                .orElse(NodeTable.NONE);
      }
    }
    return slots;
  }

  /**
   * Hands over the slot and the pose of each node below a root that any of a model's clips moves.
   */
  public static void pose(
      NodeTable tree,
      int root,
      Model model,
      Playback playback,
      boolean loops,
      BiConsumer<Integer, Pose> setter) {
    int[] slots = slots(tree, root, model);
    Joint[] joints = playback.pose(model, loops);
    model.clips().stream()
        .flatMap(clip -> clip.tracks().stream())
        .mapToInt(Clip.Track::node)
        .distinct()
        .filter(node -> slots[node] != NodeTable.NONE)
        .forEach(node -> setter.accept(slots[node], joints[node].pose()));
  }

  /** Where the tree has every node of a model, as found from the slot of one of them. */
  public static Matrix4f[] place(NodeTable tree, int slot, Model model, int node) {
    int root = slot;
    for (int at = node;
        at >= 0 && tree.parent(root) != NodeTable.NONE;
        at = model.nodes().get(at).parent()) {
      root = tree.parent(root);
    }
    int[] slots = slots(tree, root, model);
    Matrix4f[] placed = new Matrix4f[slots.length];
    Matrix4d local = new Matrix4d();
    for (int i = 0; i < slots.length; i++) {
      Model.Member member = model.nodes().get(i);
      placed[i] =
          slots[i] == NodeTable.NONE
              ? member.rest().matrix()
              : new Matrix4f(Transforms.local(tree, slots[i], local));
      if (member.parent() >= 0) {
        placed[i].mulLocalAffine(placed[member.parent()]);
      }
    }
    return placed;
  }
}
