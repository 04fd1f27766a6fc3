package dev.sceneloft.editor.geometry;

import dev.sceneloft.editor.viewport.OverlayPainter;
import dev.sceneloft.editor.viewport.Pen;
import dev.sceneloft.editor.viewport.PointerTool;
import dev.sceneloft.editor.viewport.SceneView;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.geometry.Measuring;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Stands a figure of the player's height in the Scene view. It is no part of the scene. */
final class FigureTool implements PointerTool, OverlayPainter {
  private static final Color COLOR = Color.web("#4fe0d0");

  /** The right half of its outline, from the crown down, in heights. */
  private static final double[][] HALF = {
    {0.025, 1},
    {0.055, 0.97},
    {0.058, 0.91},
    {0.03, 0.86},
    {0.115, 0.82},
    {0.15, 0.47},
    {0.115, 0.46},
    {0.09, 0.72},
    {0.085, 0.5},
    {0.075, 0.03},
    {0.1, 0},
    {0.025, 0},
    {0.005, 0.45}
  };

  private final SceneView sceneView;
  private final ActiveScene active;
  private final Map<Document, Vec3> standing = new WeakHashMap<>();
  private @Nullable Vec3 pointed;
  private double height;

  FigureTool(SceneView sceneView, ActiveScene active) {
    this.sceneView = sceneView;
    this.active = active;
  }

  @Override
  public boolean isAvailable() {
    return true;
  }

  @Override
  public String hint() {
    return "Click to leave the figure standing there. Esc takes it away";
  }

  @Override
  public void activate() {
    standing.remove(active.document());
    height = Measuring.playerHeight(active.tree());
  }

  @Override
  public void deactivate() {
    pointed = null;
  }

  @Override
  public void move(RenderRequest request, Vector2dc pointer, MouseEvent event) {
    pointed = sceneView.pointAt(pointer.x(), pointer.y());
    sceneView.redraw();
  }

  @Override
  public void press(RenderRequest request, Vector2dc pointer) {
    standing.put(active.document(), sceneView.pointAt(pointer.x(), pointer.y()));
  }

  @Override
  public void release() {
    sceneView.putDown(this);
  }

  @Override
  public void draw(Pen pen, Viewpoint view) {
    draw(pen, view, pointed);
  }

  @Override
  public void paint(Pen pen, RenderRequest picture) {
    draw(pen, picture.view(), standing.get(active.document()));
  }

  private void draw(Pen pen, Viewpoint view, @Nullable Vec3 feet) {
    if (feet != null) {
      Vector3d right = view.orientation().getColumn(0, new Vector3d());
      List<Vector3d> outline = new ArrayList<>();
      for (double[] point : HALF) {
        outline.addFirst(
            feet.toVector().fma(-point[0] * height, right).add(0, point[1] * height, 0));
        outline.addLast(feet.toVector().fma(point[0] * height, right).add(0, point[1] * height, 0));
      }
      Marks.polygon(pen, view, outline, COLOR, 0.6);
      Marks.label(
          pen,
          view,
          feet.toVector().add(0, height, 0),
          -14,
          Measuring.millimetres(height) + " m",
          COLOR);
    }
  }
}
