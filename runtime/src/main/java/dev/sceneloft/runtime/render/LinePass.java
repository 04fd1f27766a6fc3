package dev.sceneloft.runtime.render;

import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.opengl.GL33C.GL_ALWAYS;
import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_GREATER;
import static org.lwjgl.opengl.GL33C.GL_LEQUAL;
import static org.lwjgl.opengl.GL33C.GL_LINES;
import static org.lwjgl.opengl.GL33C.GL_STREAM_DRAW;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDepthFunc;
import static org.lwjgl.opengl.GL33C.glDepthRange;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import dev.sceneloft.runtime.scene.DebugLine;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Viewpoint;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Draws the grid and debug lines. */
final class LinePass {
  private static final int STRIDE = 7;
  private static final int GRID_CELLS = 40;
  static final double DEPTH_BIAS = 0.004;
  private static final Vec3 GRID_COLOR = new Vec3(0.72, 0.75, 0.8);
  private static final List<Vec3> AXIS_COLORS =
      List.of(new Vec3(0.92, 0.3, 0.32), new Vec3(0.53, 0.82, 0.25), new Vec3(0.3, 0.55, 0.98));

  private final Program program = new Program(Shaders.builtIn("line", "line"), List.of());
  private final int array = glGenVertexArrays();
  private final int buffer = glGenBuffers();

  void draw(RenderRequest request) {
    Viewpoint view = request.view();
    program
        .use()
        .set("viewProjection", request.viewProjection())
        .set("exposure", request.scene().postProcess().exposure())
        .set("eyeAndPull", view.eye(), view.isOrthographic() ? 0 : DEPTH_BIAS)
        .set("lift", Vec3.of(view.forward().mul(-DEPTH_BIAS * view.span())));
    Guides guides = request.guides();
    program.set("fadeCentreAndRate", Vec3.ZERO, 0);
    if (guides != null && guides.grid()) {
      if (Guides.axisOf(view) >= 0) {
        drawSheet(view, guides);
      } else {
        drawGround(view, guides);
      }
    }
    program.set("fadeCentreAndRate", Vec3.ZERO, 0);
    draw(request.lines(), 1);
  }

  /** It lies on the ground, unless an orthographic view from the side would see that edge-on. */
  private void drawGround(Viewpoint view, Guides guides) {
    Vector3d forward = view.forward();
    int normal = view.isOrthographic() && Math.abs(forward.y) < 1e-6 ? forward.maxComponent() : 1;
    Vec3 centre = guides.focus().with(normal, 0);
    double cell = guides.cellIn(view);
    double reach = GRID_CELLS * cell;
    program.set("fadeCentreAndRate", centre, 1 / reach);
    draw(grid(centre, normal, cell, reach, GRID_COLOR), 0.14);
    program.set("fadeCentreAndRate", centre, 1 / (2 * reach));
    draw(grid(centre, normal, guides.cellsPerBlock() * cell, 2 * reach, GRID_COLOR), 0.22);
    draw(axes(centre, normal, 2 * reach), 0.6);
  }

  /**
   * Seen along an axis, it fills the view and shows through shapes, or a floor would hide it. At
   * the farthest depth, the depth test tells the background from shapes, where its lines are dark.
   */
  private void drawSheet(Viewpoint view, Guides guides) {
    int normal = Guides.axisOf(view);
    Vec3 centre = guides.focus();
    double cell = guides.cellIn(view);
    double block = guides.cellsPerBlock() * cell;
    double reach = view.span() * Math.hypot(1, view.width() / view.height()) / 2 + block;
    glDepthRange(1, 1);
    draw(grid(centre, normal, cell, reach, GRID_COLOR), 0.17);
    draw(grid(centre, normal, block, reach, GRID_COLOR), 0.28);
    glDepthFunc(GL_GREATER);
    draw(grid(centre, normal, cell, reach, Vec3.ZERO), 0.36);
    draw(grid(centre, normal, block, reach, Vec3.ZERO), 0.45);
    glDepthFunc(GL_ALWAYS);
    draw(axes(centre, normal, reach), 0.7);
    glDepthFunc(GL_LEQUAL);
    glDepthRange(0, 1);
  }

  private static List<DebugLine> grid(
      Vec3 focus, int normal, double cell, double reach, Vec3 color) {
    List<DebugLine> lines = new ArrayList<>();
    int cells = (int) Math.ceil(reach / cell);
    for (int turn = 1; turn <= 2; turn++) {
      int axis = (normal + turn) % 3;
      double middle = Math.rint(focus.get(axis) / cell);
      for (int i = -cells; i <= cells; i++) {
        lines.add(through(focus.with(axis, (middle + i) * cell), 3 - normal - axis, reach, color));
      }
    }
    return lines;
  }

  private static List<DebugLine> axes(Vec3 centre, int normal, double reach) {
    return IntStream.range(0, 3)
        .filter(axis -> axis != normal)
        .mapToObj(
            axis -> through(centre.with(3 - normal - axis, 0), axis, reach, AXIS_COLORS.get(axis)))
        .toList();
  }

  private static DebugLine through(Vec3 middle, int along, double reach, Vec3 color) {
    return new DebugLine(
        middle.with(along, middle.get(along) - reach),
        middle.with(along, middle.get(along) + reach),
        color);
  }

  private void draw(List<DebugLine> lines, double opacity) {
    if (lines.isEmpty()) {
      return;
    }
    FloatBuffer floats = FloatBuffer.allocate(2 * STRIDE * lines.size());
    for (DebugLine line : lines) {
      for (Vec3 end : List.of(line.from(), line.to())) {
        put(put(floats, end), line.color()).put((float) opacity);
      }
    }
    glBindVertexArray(array);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, floats.array(), GL_STREAM_DRAW);
    for (int i = 0; i < 2; i++) {
      glEnableVertexAttribArray(i);
      glVertexAttribPointer(i, 3 + i, GL_FLOAT, false, STRIDE * Float.BYTES, 3L * i * Float.BYTES);
    }
    glDrawArrays(GL_LINES, 0, 2 * lines.size());
  }

  private static FloatBuffer put(FloatBuffer floats, Vec3 vector) {
    return floats.put((float) vector.x()).put((float) vector.y()).put((float) vector.z());
  }
}
