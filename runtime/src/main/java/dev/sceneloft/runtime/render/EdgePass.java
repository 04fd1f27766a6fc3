package dev.sceneloft.runtime.render;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_GREATER;
import static org.lwjgl.opengl.GL33C.GL_LEQUAL;
import static org.lwjgl.opengl.GL33C.GL_LINES;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDepthFunc;
import static org.lwjgl.opengl.GL33C.glDrawArraysInstanced;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.model.Edges;
import dev.sceneloft.runtime.model.Geometry;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Batch;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Surface;
import dev.sceneloft.runtime.view.Viewpoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Draws the edges of shapes in an orthographic view: clearly in front, and faintly behind. */
final class EdgePass {
  /** The edges of a shape that is smaller than this on the screen would only blot it out. */
  private static final double MIN_PIXELS = 6;

  /** Hidden edges are for walls and floors. Those of props are clutter, and double the cost. */
  private static final double MIN_PIXELS_BEHIND = 32;

  /** Finding the edges of a finer mesh would hold up the picture. */
  private static final int MAX_TRIANGLES = 50_000;

  /** The triangles that get edges in one picture. Simple shapes, such as walls, come first. */
  private static final long BUDGET = 200_000;

  private final Programs programs;
  private final Map<Geometry, Lines> uploaded = new HashMap<>();
  private @Nullable DrawList scene;

  private record Lines(int array, int buffer, int ends) {}

  EdgePass(Programs programs) {
    this.programs = programs;
  }

  void draw(RenderRequest request, Instances instances) {
    if (!request.scene().equals(scene)) {
      scene = request.scene();
      keepOnly(scene);
    }
    Viewpoint view = request.view();
    Program program =
        programs
            .use("edge", "edge", List.of())
            .set("viewProjection", request.viewProjection())
            .set("forward", Vec3.of(view.forward()))
            .set("lift", LinePass.DEPTH_BIAS * view.span());
    for (boolean behind : new boolean[] {true, false}) {
      glDepthFunc(behind ? GL_GREATER : GL_LEQUAL);
      program.set("behind", behind ? 1 : 0);
      for (Instances.Run run :
          runsOf(request, instances, behind ? MIN_PIXELS_BEHIND : MIN_PIXELS)) {
        Lines lines = uploaded.computeIfAbsent(run.batch().geometry(), _ -> upload(run.batch()));
        glBindVertexArray(lines.array());
        instances.point(run);
        glDrawArraysInstanced(GL_LINES, 0, lines.ends(), run.count());
      }
    }
  }

  private static List<Instances.Run> runsOf(
      RenderRequest request, Instances instances, double pixels) {
    double least = pixels * request.view().span() / request.view().height() / 2;
    List<Instances.Run> runs =
        new ArrayList<>(
            instances.within(
                request.viewProjection(),
                request.view().eye(),
                run -> hasEdges(run.batch()) && isLarger(run, least)));
    runs.sort(Comparator.comparingInt(run -> trianglesOf(run.batch())));
    long spent = 0;
    int count = 0;
    while (count < runs.size() && spent < BUDGET) {
      Instances.Run run = runs.get(count++);
      spent += (long) run.count() * trianglesOf(run.batch());
    }
    return runs.subList(0, count);
  }

  /**
   * The borders of a terrain's chunks, or of the cards that leaves are cut from, mean nothing. What
   * has a draw distance is strewn so thickly that its edges would hide the ground.
   */
  private static boolean hasEdges(Batch batch) {
    Surface surface = batch.surface();
    return trianglesOf(batch) <= MAX_TRIANGLES
        && !batch.isScattered()
        && (surface == null
            || (surface.layers().isEmpty()
                && surface.material().alphaMode() != Material.AlphaMode.CUTOUT));
  }

  private static int trianglesOf(Batch batch) {
    return batch.geometry().indices().length / 3;
  }

  private static boolean isLarger(Instances.Run run, double halfExtent) {
    for (int i = 0; i < 3 * run.count(); i++) {
      if (run.batch().halfExtent(run.first() + i / 3, i % 3) > halfExtent) {
        return true;
      }
    }
    return false;
  }

  private void keepOnly(DrawList next) {
    Set<Geometry> used = next.drawn().stream().map(Batch::geometry).collect(Collectors.toSet());
    for (Geometry geometry : List.copyOf(uploaded.keySet())) {
      if (!used.contains(geometry)) {
        Lines gone = requireNonNull(uploaded.remove(geometry));
        glDeleteVertexArrays(gone.array());
        glDeleteBuffers(gone.buffer());
      }
    }
  }

  private static Lines upload(Batch batch) {
    // Only a map mesh has its images aligned to the world.
    float[] floats =
        Edges.of(batch.geometry(), batch.surface() != null && batch.surface().worldAligned());
    Lines lines = new Lines(glGenVertexArrays(), glGenBuffers(), floats.length / Edges.STRIDE);
    glBindVertexArray(lines.array());
    glBindBuffer(GL_ARRAY_BUFFER, lines.buffer());
    glBufferData(GL_ARRAY_BUFFER, floats, GL_STATIC_DRAW);
    for (int i = 0; i < 3; i++) {
      glEnableVertexAttribArray(i);
      glVertexAttribPointer(
          i, 3, GL_FLOAT, false, Edges.STRIDE * Float.BYTES, 3L * i * Float.BYTES);
    }
    Instances.enableAttributes();
    return lines;
  }
}
