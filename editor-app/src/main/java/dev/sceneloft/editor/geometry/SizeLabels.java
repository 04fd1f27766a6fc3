package dev.sceneloft.editor.geometry;

import dev.sceneloft.editor.viewport.OverlayPainter;
import dev.sceneloft.editor.viewport.Pen;
import dev.sceneloft.editor.viewport.PointerTool;
import dev.sceneloft.editor.viewport.SceneView;
import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.view.Bounds;
import dev.sceneloft.workspace.geometry.Measuring;
import dev.sceneloft.workspace.geometry.ShapeToolModel;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.paint.Color;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Writes the selected map mesh's width, height and depth beside the edges of its box. */
record SizeLabels(ShapeToolModel model, SceneView sceneView) implements OverlayPainter {
  /** An edge that is shorter on the screen has no room for a label. */
  private static final double MIN_PIXELS = 36;

  private static final Color COLOR = Color.web("#ffd9a8");

  @Override
  public void paint(Pen pen, RenderRequest picture) {
    Blockout mesh = model.mesh();
    // The drawing tools have readouts of their own.
    if (mesh == null || sceneView.activeTool() instanceof PointerTool) {
      return;
    }
    Bounds box = mesh.bounds();
    Matrix4d toWorld = model.toWorld();
    for (int axis = 0; axis < 3; axis++) {
      int bit = 1 << axis;
      List<List<Vector2dc>> edges =
          IntStream.range(0, 8)
              .filter(corner -> (corner & bit) == 0)
              .mapToObj(corner ->
                  picture
                      .view()
                      .project(
                          toWorld.transformPosition(box.corner(corner)),
                          toWorld.transformPosition(box.corner(corner | bit))))
              .filter(
                  ends -> !ends.isEmpty() && ends.getFirst().distance(ends.getLast()) >= MIN_PIXELS)
              .toList();
      if (!edges.isEmpty()) {
        // Beside the outline: left of the leftmost edge, or below the lowest.
        Vector2d along =
            edges.getFirst().getLast().sub(edges.getFirst().getFirst(), new Vector2d()).absolute();
        Vector2d outwards = along.y > 2 * along.x ? new Vector2d(-30, 0) : new Vector2d(0, 16);
        Vector2d middle =
            edges.stream()
                .map(ends -> ends.getFirst().lerp(ends.getLast(), 0.5, new Vector2d()))
                .max(Comparator.comparingDouble(outwards::dot))
                .orElseThrow();
        double metres = toWorld.transformDirection(box.corner(bit).sub(box.corner(0))).length();
        pen.label(Measuring.millimetres(metres) + " m", middle.add(outwards), COLOR, 11);
      }
    }
  }
}
