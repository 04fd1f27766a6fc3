package dev.sceneloft.runtime.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.sceneloft.runtime.model.Geometry;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Batch;
import dev.sceneloft.runtime.view.Bounds;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.lwjgl.system.MemoryUtil;

/** Batches on the GPU, in stretches that are only drawn if they can be seen. */
final class Instances {
  /** A stretch is tested against the view as a whole, so it is worth about this many triangles. */
  private static final int TRIANGLES_A_STRETCH = 1200;

  /** A software renderer fills in one such run on other threads while it places the next. */
  private static final int TRIANGLES_A_RUN = 30_000;

  private final GpuResources store;
  private final int buffer = glGenBuffers();
  private final List<Stretch> stretches = new ArrayList<>();

  /** Copies that one call draws: from an index of their batch, at a place in the buffer. */
  record Run(Batch batch, int first, int place, int count) {
    Geometry geometry() {
      return VisibleBoxFaces.standsFor(batch) ? VisibleBoxFaces.GEOMETRY : batch.geometry();
    }

    /** What the vertex shader must be built with. */
    Stream<String> features() {
      return Stream.of(VisibleBoxFaces.FEATURE).filter(_ -> VisibleBoxFaces.standsFor(batch));
    }

    long triangles() {
      return (long) count * geometry().indices().length / 3;
    }
  }

  private record Stretch(Run run, Bounds bounds) {}

  Instances(GpuResources store) {
    this.store = store;
  }

  void upload(List<Batch> batches) {
    stretches.clear();
    FloatBuffer all =
        MemoryUtil.memAllocFloat(1 + Batch.STRIDE * batches.stream().mapToInt(Batch::count).sum());
    try {
      for (Batch batch : batches) {
        // What blends is drawn a copy at a time, in order.
        int length =
            batch.isDrawnSingly()
                ? 1
                : Math.max(1, 3 * TRIANGLES_A_STRETCH / batch.geometry().indices().length);
        for (int first = 0; first < batch.count(); first += length) {
          int count = Math.min(length, batch.count() - first);
          stretches.add(
              new Stretch(
                  new Run(batch, first, all.position() / Batch.STRIDE + first, count),
                  batch.addTo(new Bounds(), first, first + count)));
        }
        all.put(batch.floats());
      }
      glBindBuffer(GL_ARRAY_BUFFER, buffer);
      glBufferData(GL_ARRAY_BUFFER, all.flip(), GL_DYNAMIC_DRAW);
    } finally {
      MemoryUtil.memFree(all.clear());
    }
  }

  /** What a matrix to clip space may show, in as few runs as can be. */
  List<Run> within(Matrix4dc toClip) {
    List<Run> runs = new ArrayList<>();
    for (Stretch stretch : stretches) {
      Run run = stretch.run();
      Run last = runs.isEmpty() ? null : runs.getLast();
      if (!stretch.bounds().meets(toClip)) {
        continue;
      }
      if (last != null
          && last.batch().equals(run.batch())
          && !run.batch().isDrawnSingly()
          && last.first() + last.count() == run.first()
          && last.triangles() < TRIANGLES_A_RUN) {
        runs.set(
            runs.size() - 1,
            new Run(last.batch(), last.first(), last.place(), last.count() + run.count()));
      } else {
        runs.add(run);
      }
    }
    return runs;
  }

  /** {@code flipped} says that the projection turns the picture over, and so the winding. */
  void draw(Run run, Vec3 eye, boolean flipped) {
    Batch batch = run.batch();
    int count = store.bind(run.geometry(), batch.detail(run.first(), eye));
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    for (int i = 0; i < Batch.STRIDE / 4; i++) {
      glVertexAttribPointer(
          GpuResources.FIRST_INSTANCE_ATTRIBUTE + i,
          4,
          GL_FLOAT,
          false,
          Batch.STRIDE * Float.BYTES,
          ((long) run.place() * Batch.STRIDE + 4L * i) * Float.BYTES);
    }
    glFrontFace(batch.isMirrored() == flipped ? GL_CCW : GL_CW);
    glEnable(GL_CULL_FACE);
    if (batch.isDoubleSided() && batch.blends()) {
      glCullFace(GL_FRONT);
      call(run, count);
      glCullFace(GL_BACK);
    } else if (batch.isDoubleSided() || VisibleBoxFaces.standsFor(batch)) {
      glDisable(GL_CULL_FACE);
    }
    call(run, count);
    glDisable(GL_CULL_FACE);
  }

  private static void call(Run run, int indices) {
    glDrawElementsInstanced(GL_TRIANGLES, indices, GL_UNSIGNED_INT, 0, run.count());
    if (run.triangles() >= TRIANGLES_A_RUN) {
      glFlush();
    }
  }
}
