package dev.sceneloft.runtime.physics;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.value.Fields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** The parts of models that lie below a node with no mesh, and give its body its shape. */
public record ModelParts(List<Part> parts) {
  /** A part's components, and the matrix from its space to that of the body's node. */
  public record Part(Fields components, Matrix4dc placement) {}

  /** Whether a body takes its shape from what is below its node. */
  public static boolean areWanted(RigidBody body, Fields components, Solids solids) {
    return body.shape() == RigidBody.Shape.MESH
        && !components.has(Mesh.TYPE.name())
        && !solids.isSolidByDefault(components);
  }

  /**
   * Whether any part lies below a node, though it may be switched off or have a body of its own.
   */
  public static boolean lieBelow(NodeTable tree, int top) {
    return tree.subtree(top).anyMatch(slot -> isPart(tree.data(slot).components()));
  }

  /**
   * Those below a node. One with a body of its own is left out, with all below it.
   *
   * @param isActive is asked about each node on which the answer depends
   */
  public static ModelParts below(NodeTable tree, int top, Solids solids, IntPredicate isActive) {
    List<Part> parts = new ArrayList<>();
    Map<Integer, Matrix4d> placements = new HashMap<>(Map.of(top, new Matrix4d()));
    int slot = tree.next(top, top);
    while (slot != NodeTable.NONE) {
      Fields components = tree.data(slot).components();
      if (solids.bodyOf(components) != null || !isActive.test(slot)) {
        slot = tree.skip(slot, top);
        continue;
      }
      Matrix4d placement =
          Transforms.local(tree, slot, new Matrix4d())
              .mulLocalAffine(requireNonNull(placements.get(tree.parent(slot))));
      placements.put(slot, placement);
      if (isPart(components)) {
        parts.add(new Part(components, placement));
      }
      slot = tree.next(slot, top);
    }
    return new ModelParts(parts);
  }

  private static boolean isPart(Fields components) {
    return components.fields(Mesh.TYPE.name()).has("part");
  }
}
