package dev.sceneloft.runtime.render;

import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.graphics.Primitives;
import dev.sceneloft.runtime.model.Geometry;
import dev.sceneloft.runtime.view.Batch;
import java.util.stream.IntStream;

/**
 * No eye sees more than three faces of a box. A plain cube is therefore drawn as one corner, with 7
 * vertices in place of 24, which the vertex shader turns to the eye.
 */
final class VisibleBoxFaces {
  static final String DEFINE = "CORNER";

  /** The corner, its three neighbours, and for each face a last vertex that carries its normal. */
  static final Geometry GEOMETRY = build();

  private VisibleBoxFaces() {}

  /** A material may have images or a second side, which mirroring would get wrong. */
  static boolean appliesTo(Batch batch) {
    return batch.surface() == null && batch.geometry().equals(Primitives.of(Mesh.Shape.CUBE));
  }

  private static Geometry build() {
    float[] vertices = new float[7 * Geometry.STRIDE];
    IntStream.Builder indices = IntStream.builder();
    for (int face = 0; face < 3; face++) {
      vertices[face] = 0.5f;
      for (int axis = 0; axis < 3; axis++) {
        vertices[(1 + face) * Geometry.STRIDE + axis] = axis == face ? -0.5f : 0.5f;
        vertices[(4 + face) * Geometry.STRIDE + axis] = axis == face ? 0.5f : -0.5f;
      }
      vertices[(4 + face) * Geometry.STRIDE + Geometry.NORMAL + face] = 1;
      indices
          .add(0)
          .add(1 + (face + 1) % 3)
          .add(4 + face)
          .add(1 + (face + 2) % 3)
          .add(0)
          .add(4 + face);
    }
    return new Geometry(vertices, indices.build().toArray());
  }
}
