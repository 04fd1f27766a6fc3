package dev.sceneloft.runtime.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.sceneloft.runtime.component.Mesh;
import dev.sceneloft.runtime.view.Batch;
import dev.sceneloft.runtime.view.Primitives;
import java.nio.FloatBuffer;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.system.MemoryUtil;

/** Batches on the GPU, each drawn with one call. */
final class Instances {
  private static final int FIRST_INSTANCE_ATTRIBUTE = 2;

  private final Map<Mesh.Shape, Integer> shapes = new EnumMap<>(Mesh.Shape.class);
  private final int buffer = glGenBuffers();
  private List<Batch> batches = List.of();

  void upload(List<Batch> newBatches) {
    batches = newBatches;
    FloatBuffer all =
        MemoryUtil.memAllocFloat(1 + Batch.STRIDE * batches.stream().mapToInt(Batch::count).sum());
    try {
      batches.forEach(batch -> all.put(batch.floats()));
      glBindBuffer(GL_ARRAY_BUFFER, buffer);
      glBufferData(GL_ARRAY_BUFFER, all.flip(), GL_DYNAMIC_DRAW);
    } finally {
      MemoryUtil.memFree(all.clear());
    }
  }

  /** {@code flipped} says that the projection turns the picture over, and so the winding. */
  void draw(boolean flipped) {
    long offset = 0;
    glEnable(GL_CULL_FACE);
    for (Batch batch : batches) {
      glBindVertexArray(shapes.computeIfAbsent(batch.shape(), Instances::uploadShape));
      glBindBuffer(GL_ARRAY_BUFFER, buffer);
      for (int i = 0; i < Batch.STRIDE / 4; i++) {
        glVertexAttribPointer(
            FIRST_INSTANCE_ATTRIBUTE + i,
            4,
            GL_FLOAT,
            false,
            Batch.STRIDE * Float.BYTES,
            offset + 4L * i * Float.BYTES);
      }
      glFrontFace(batch.isMirrored() == flipped ? GL_CCW : GL_CW);
      glDrawElementsInstanced(
          GL_TRIANGLES,
          Primitives.of(batch.shape()).indices().length,
          GL_UNSIGNED_INT,
          0,
          batch.count());
      offset += (long) batch.count() * Batch.STRIDE * Float.BYTES;
    }
    glDisable(GL_CULL_FACE);
  }

  private static int uploadShape(Mesh.Shape shape) {
    int array = glGenVertexArrays();
    glBindVertexArray(array);
    glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
    glBufferData(GL_ARRAY_BUFFER, Primitives.of(shape).vertices(), GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, glGenBuffers());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, Primitives.of(shape).indices(), GL_STATIC_DRAW);
    for (int i = 0; i < FIRST_INSTANCE_ATTRIBUTE + Batch.STRIDE / 4; i++) {
      glEnableVertexAttribArray(i);
      if (i < FIRST_INSTANCE_ATTRIBUTE) {
        glVertexAttribPointer(
            i, 3, GL_FLOAT, false, Primitives.STRIDE * Float.BYTES, 3L * i * Float.BYTES);
      } else {
        glVertexAttribDivisor(i, 1);
      }
    }
    return array;
  }
}
