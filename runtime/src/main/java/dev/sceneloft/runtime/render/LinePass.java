package dev.sceneloft.runtime.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.sceneloft.runtime.scene.Stroke;
import dev.sceneloft.runtime.value.Vec3;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;

/** Draws the ground grid and debug lines. */
final class LinePass {
  private static final int STRIDE = 7;
  private static final int GRID_CELLS = 40;
  private static final Vec3 GRID_COLOR = new Vec3(0.72, 0.75, 0.8);
  private static final Vec3 X_COLOR = new Vec3(0.92, 0.3, 0.32);
  private static final Vec3 Z_COLOR = new Vec3(0.3, 0.55, 0.98);

  private final Program program = new Program("line", "line");
  private final int array = glGenVertexArrays();
  private final int buffer = glGenBuffers();

  void draw(Shot shot) {
    program.use().set("viewProjection", shot.viewProjection()).set("eye", shot.view().eye());
    Vec3 focus = shot.gridFocus();
    if (focus != null) {
      // The cells grow tenfold as the camera draws back.
      double cell =
          Math.pow(
              10,
              Math.floor(
                  Math.log10(
                      Math.max(
                          shot.view().eye().toVector().distance(focus.with(1, 0).toVector()) / 5,
                          0.1))));
      program.set("fadeCentreAndRate", focus.with(1, 0), 1 / (GRID_CELLS * cell));
      draw(grid(focus, cell), 0.14);
      draw(grid(focus, 10 * cell), 0.2);
      double reach = GRID_CELLS * cell;
      draw(
          List.of(
              new Stroke(
                  new Vec3(focus.x() - reach, 0, 0), new Vec3(focus.x() + reach, 0, 0), X_COLOR),
              new Stroke(
                  new Vec3(0, 0, focus.z() - reach), new Vec3(0, 0, focus.z() + reach), Z_COLOR)),
          0.6);
    }
    program.set("fadeCentreAndRate", Vec3.ZERO, 0);
    draw(shot.strokes(), 1);
  }

  private static List<Stroke> grid(Vec3 focus, double cell) {
    List<Stroke> lines = new ArrayList<>();
    Vec3 centre = focus.with(1, 0).map(value -> Math.rint(value / cell) * cell);
    double reach = GRID_CELLS * cell;
    for (int axis = 0; axis <= 2; axis += 2) {
      for (int i = -GRID_CELLS; i <= GRID_CELLS; i++) {
        Vec3 middle = centre.with(axis, centre.get(axis) + i * cell);
        int along = 2 - axis;
        lines.add(
            new Stroke(
                middle.with(along, middle.get(along) - reach),
                middle.with(along, middle.get(along) + reach),
                GRID_COLOR));
      }
    }
    return lines;
  }

  private void draw(List<Stroke> lines, double opacity) {
    if (lines.isEmpty()) {
      return;
    }
    FloatBuffer floats = FloatBuffer.allocate(2 * STRIDE * lines.size());
    for (Stroke line : lines) {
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
