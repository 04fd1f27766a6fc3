package dev.sceneloft.runtime.animation;

import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.model.Joint;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.value.Vec3;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Matrix4d;
import org.joml.Matrix4f;

/** Finds the nodes of a tree that stand for those of a model that was placed as an instance. */
final class Rig {
  private Rig() {}

  /**
   * Takes the position, the rotation or the scale of a node, by its first channel in {@link Pose}.
   */
  @FunctionalInterface
  interface Setter {
    void set(int slot, int first, Vec3 values);
  }

  /** The slot of each of the model's nodes below a root, or none. */
  private static int[] slots(NodeTable tree, int root, Model model) {
    int[] slots =
        model.nodes().stream()
            .mapToInt(member -> tree.slotOf(Ids.join(tree.id(root), member.id())))
            .toArray();
    if (Arrays.stream(slots).noneMatch(slot -> slot == NodeTable.NONE)) {
      return slots;
    }
    Set<Integer> taken =
        Arrays.stream(slots).boxed().collect(Collectors.toCollection(HashSet::new));
    for (int i = 0; i < slots.length; i++) {
      Model.Member member = model.nodes().get(i);
      int parent = member.parent() < 0 ? root : slots[member.parent()];
      if (slots[i] == NodeTable.NONE && parent != NodeTable.NONE) {
        slots[i] =
            tree.children(parent)
                .filter(child -> !taken.contains(child) && matches(tree.data(child), member))
                .findFirst()
                .orElse(NodeTable.NONE);
        taken.add(slots[i]);
      }
    }
    return slots;
  }

  /**
   * Unpacked, a node has lost its id. It is known by the part that it draws, or else by its name.
   */
  private static boolean matches(NodeData node, Model.Member member) {
    String part = node.components().fields(Mesh.TYPE.name()).text("part");
    return part != null ? part.equals(member.id()) : node.name().equals(member.name());
  }

  /**
   * Poses the nodes below a root. What the clips leave alone is not written, and blends start from
   * the nodes as they were authored.
   *
   * @param earlier what the last call returned, so that what no clip moves any more is put back
   */
  static BitSet pose(
      NodeTable tree, int root, Model model, Playback playback, BitSet earlier, Setter setter) {
    BitSet moved = playback.channels(model);
    BitSet written = earlier.get(0, 3 * model.nodes().size());
    written.or(moved);
    if (written.isEmpty()) {
      return moved;
    }
    int[] slots = slots(tree, root, model);
    Joint[] rest = model.restPose();
    int[] nodes =
        written.stream()
            .map(bit -> bit / 3)
            .distinct()
            .filter(node -> slots[node] != NodeTable.NONE)
            .toArray();
    if (playback.before() != null) {
      for (int node : nodes) {
        rest[node] = Joint.of(Pose.of(tree.data(slots[node]).fields()));
      }
    }
    Joint[] joints = playback.pose(model, rest);
    for (int node : nodes) {
      Pose posed = joints[node].pose();
      for (int part = 0; part < 3; part++) {
        if (written.get(3 * node + part)) {
          Pose pose = moved.get(3 * node + part) ? posed : Pose.of(tree.data(slots[node]).fields());
          setter.set(
              slots[node],
              3 * part,
              part == 0 ? pose.position() : part == 1 ? pose.rotation() : pose.scale());
        }
      }
    }
    return moved;
  }

  /** Where the tree has every node of a model, as found from the slot of one of them. */
  static Matrix4f[] place(NodeTable tree, int slot, Model model, int node) {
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
