package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.problem.Limits;
import dev.sceneloft.runtime.scene.Instance;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Goes through a tree in order without recursion, and works out world matrices on the way. */
final class SceneWalk {
  private SceneWalk() {}

  /** Takes each enabled node that has components. The matrix is reused after the call. */
  @FunctionalInterface
  interface Visitor {
    void visit(int slot, Fields components, Matrix4d world, boolean hidden);
  }

  static void walk(Tree tree, int root, Matrix4dc placement, BitSet leftOut, Visitor visitor) {
    // For each level of the path to the current node: its slot, matrix and visibility.
    int[] path = new int[Limits.TREE_DEPTH + 2];
    List<Matrix4d> matrices = new ArrayList<>(List.of(new Matrix4d(placement)));
    BitSet hidden = new BitSet();
    path[0] = NodeTable.NONE;
    int level = 0;
    int slot = root;
    while (slot != NodeTable.NONE) {
      NodeData node = tree.data(slot);
      if (!node.isEnabled()) {
        slot = tree.skip(slot, root);
        continue;
      }
      while (path[level] != tree.parent(slot)) {
        level--;
      }
      path[++level] = slot;
      if (level == matrices.size()) {
        matrices.add(new Matrix4d());
      }
      Matrix4d world =
          Transforms.local(tree, slot, matrices.get(level)).mulLocalAffine(matrices.get(level - 1));
      hidden.set(level, hidden.get(level - 1) || !node.isVisible() || leftOut.get(slot));
      Fields components = componentsOf(node);
      if (!components.isEmpty() && world.isFinite()) {
        visitor.visit(slot, components, world, hidden.get(level));
      }
      slot = tree.next(slot, root);
    }
  }

  /** A node's components, with a Mesh for the instance of a model that could not be read. */
  private static Fields componentsOf(NodeData node) {
    Instance instance = node.instance();
    return instance != null && instance.source() == null && Model.isNamedBy(instance.prefab())
        ? node.components().with(Mesh.TYPE.name(), Fields.of("model", Value.of(instance.prefab())))
        : node.components();
  }
}
