package dev.sceneloft.runtime.model;

import java.io.Serializable;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/**
 * How a part's vertices follow the nodes of its model.
 *
 * @param nodes the node of each bone
 * @param offsets for each bone, from the part's space to the bone's
 * @param bones for each vertex, the bones that hold it
 * @param weights how strongly each of those does
 */
@SuppressWarnings("ArrayRecordComponent") // They are never changed or compared.
public record Skin(int[] nodes, Matrix4f[] offsets, int[] bones, float[] weights)
    implements Serializable {
  public static final int BONES_PER_VERTEX = 4;

  /** Geometry in the space of a node, given where every node of the model stands. */
  public Geometry deform(Geometry geometry, Matrix4fc[] placed, int node) {
    Matrix4f toNode = placed[node].invertAffine(new Matrix4f());
    Matrix4f[] matrices =
        IntStream.range(0, nodes.length)
            .mapToObj(bone -> toNode.mul(placed[nodes[bone]], new Matrix4f()).mul(offsets[bone]))
            .toArray(Matrix4f[]::new);
    Matrix4f blend = new Matrix4f();
    return geometry.deformed(vertex -> {
      float total = 0;
      blend.zero();
      for (int at = vertex * BONES_PER_VERTEX;
          at < (vertex + 1) * BONES_PER_VERTEX && weights[at] > 0;
          at++) {
        blend.fma4x3(matrices[bones[at]], weights[at]);
        total += weights[at];
      }
      return total == 0 ? blend.identity() : blend;
    });
  }
}
