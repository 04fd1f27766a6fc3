package dev.sceneloft.runtime.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.sceneloft.runtime.scene.DebugLine;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Viewpoint;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Draws the ground grid and debug lines. */
final class LinePass {
  private static final int STRIDE = 7;
  private static final int GRID_CELLS = 40;
  private static final double DEPTH_BIAS = 0.004;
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
    Vec3 focus = request.gridFocus();
    if (focus != null) {
      drawGrid(view, focus);
    }
    program.set("fadeCentreAndRate", Vec3.ZERO, 0);
    draw(request.lines(), 1);
  }

  /** It lies on the ground, unless an orthographic view from the side would see that edge-on. */
  private void drawGrid(Viewpoint view, Vec3 focus) {
    Vector3d forward = view.forward();
    int normal = view.isOrthographic() && Math.abs(forward.y) < 1e-6 ? forward.maxComponent() : 1;
    Vec3 centre = focus.with(normal, 0);
    double distance =
        view.isOrthographic() ? view.span() : view.eye().toVector().distance(centre.toVector());
    // The cells grow tenfold as the camera draws back.
    double cell = Math.pow(10, Math.floor(Math.log10(Math.max(distance / 5, 0.1))));
    program.set("fadeCentreAndRate", centre, 1 / (GRID_CELLS * cell));
    draw(grid(centre, normal, cell), 0.14);
    draw(grid(centre, normal, 10 * cell), 0.2);
    draw(
        IntStream.range(0, 3)
            .filter(axis -> axis != normal)
            .mapToObj(axis ->
                through(Vec3.ZERO.with(axis, centre.get(axis)), axis, cell, AXIS_COLORS.get(axis)))
            .toList(),
        0.6);
  }

  private static List<DebugLine> grid(Vec3 focus, int normal, double cell) {
    List<DebugLine> lines = new ArrayList<>();
    Vec3 centre = focus.map(value -> Math.rint(value / cell) * cell);
    for (int turn = 1; turn <= 2; turn++) {
      int axis = (normal + turn) % 3;
      for (int i = -GRID_CELLS; i <= GRID_CELLS; i++) {
        lines.add(
            through(
                centre.with(axis, centre.get(axis) + i * cell),
                3 - normal - axis,
                cell,
                GRID_COLOR));
      }
    }
    return lines;
  }

  private static DebugLine through(Vec3 middle, int along, double cell, Vec3 color) {
    double reach = GRID_CELLS * cell;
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
