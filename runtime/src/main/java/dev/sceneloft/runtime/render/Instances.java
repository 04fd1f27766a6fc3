package dev.sceneloft.runtime.render;

import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_BACK;
import static org.lwjgl.opengl.GL33C.GL_CCW;
import static org.lwjgl.opengl.GL33C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL33C.GL_CW;
import static org.lwjgl.opengl.GL33C.GL_DYNAMIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FRONT;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glCullFace;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glDrawElementsInstanced;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glFlush;
import static org.lwjgl.opengl.GL33C.glFrontFace;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glVertexAttribDivisor;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import dev.sceneloft.runtime.model.Geometry;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Batch;
import dev.sceneloft.runtime.view.Bounds;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.joml.Matrix4dc;
import org.lwjgl.system.MemoryUtil;

/** Batches on the GPU, in clusters that are only drawn if they can be seen. */
final class Instances {
  /** A cluster is tested against the view as a whole, so it is worth about this many triangles. */
  private static final int TRIANGLES_PER_CLUSTER = 1200;

  /** A software renderer fills in one such run on other threads while it places the next. */
  private static final int TRIANGLES_PER_RUN = 30_000;

  private final GpuResources gpu;
  private final int buffer = glGenBuffers();
  private final List<Cluster> clusters = new ArrayList<>();

  /** Instances that one call draws: from an index of their batch, at a place in the buffer. */
  record Run(Batch batch, int first, int place, int count) {
    Geometry geometry() {
      return VisibleBoxFaces.appliesTo(batch) ? VisibleBoxFaces.GEOMETRY : batch.geometry();
    }

    /** What the vertex shader must be built with. */
    Stream<String> defines() {
      return Stream.of(VisibleBoxFaces.DEFINE).filter(_ -> VisibleBoxFaces.appliesTo(batch));
    }

    long triangles() {
      return (long) count * geometry().indices().length / 3;
    }
  }

  private record Cluster(Run run, Bounds bounds) {}

  Instances(GpuResources gpu) {
    this.gpu = gpu;
  }

  void upload(List<Batch> batches) {
    clusters.clear();
    FloatBuffer all =
        MemoryUtil.memAllocFloat(1 + Batch.STRIDE * batches.stream().mapToInt(Batch::count).sum());
    try {
      for (Batch batch : batches) {
        // What blends is drawn an instance at a time, in order.
        int length =
            batch.isDrawnSingly()
                ? 1
                : Math.max(1, 3 * TRIANGLES_PER_CLUSTER / batch.geometry().indices().length);
        for (int first = 0; first < batch.count(); first += length) {
          int count = Math.min(length, batch.count() - first);
          clusters.add(
              new Cluster(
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
  List<Run> within(Matrix4dc toClip, Vec3 eye) {
    return within(toClip, eye, _ -> true);
  }

  /** Of those, the clusters that pass a test. */
  List<Run> within(Matrix4dc toClip, Vec3 eye, Predicate<Run> wanted) {
    List<Run> runs = new ArrayList<>();
    for (Cluster cluster : clusters) {
      Run run = cluster.run();
      Run last = runs.isEmpty() ? null : runs.getLast();
      if (cluster.bounds().distanceTo(eye) > run.batch().drawDistance()
          || !cluster.bounds().intersectsFrustum(toClip)
          || !wanted.test(run)) {
        continue;
      }
      if (last != null
          && last.batch().equals(run.batch())
          && !run.batch().isDrawnSingly()
          && last.first() + last.count() == run.first()
          && last.triangles() < TRIANGLES_PER_RUN) {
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
    int count = gpu.bind(run.geometry(), batch.detail(run.first(), eye));
    point(run);
    glFrontFace(batch.isMirrored() == flipped ? GL_CCW : GL_CW);
    glEnable(GL_CULL_FACE);
    if (batch.isDoubleSided() && batch.blends()) {
      glCullFace(GL_FRONT);
      call(run, count);
      glCullFace(GL_BACK);
    } else if (batch.isDoubleSided() || VisibleBoxFaces.appliesTo(batch)) {
      glDisable(GL_CULL_FACE);
    }
    call(run, count);
    glDisable(GL_CULL_FACE);
  }

  /** Has the bound vertex array take its instances from a run. */
  void point(Run run) {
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
  }

  /** Readies the bound vertex array for {@link #point}. */
  static void enableAttributes() {
    for (int i = 0; i < Batch.STRIDE / 4; i++) {
      glEnableVertexAttribArray(GpuResources.FIRST_INSTANCE_ATTRIBUTE + i);
      glVertexAttribDivisor(GpuResources.FIRST_INSTANCE_ATTRIBUTE + i, 1);
    }
  }

  private static void call(Run run, int indices) {
    glDrawElementsInstanced(GL_TRIANGLES, indices, GL_UNSIGNED_INT, 0, run.count());
    if (run.triangles() >= TRIANGLES_PER_RUN) {
      glFlush();
    }
  }
}
