package dev.sceneloft.editor.geometry;

import dev.sceneloft.editor.viewport.Pen;
import dev.sceneloft.editor.viewport.PointerTool;
import dev.sceneloft.editor.viewport.SceneView;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.geometry.Measuring;
import dev.sceneloft.workspace.gizmo.Snapping;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Measures between two points. The last line stays until the tool is put down. */
final class RulerTool implements PointerTool {
  private final SceneView sceneView;
  private @Nullable Vector3d pointed;
  private @Nullable Vector3d from;
  private @Nullable Vector3d to;
  private boolean dragging;

  RulerTool(SceneView sceneView) {
    this.sceneView = sceneView;
  }

  @Override
  public boolean isAvailable() {
    return true;
  }

  @Override
  public String hint() {
    return "Drag from one point to another. Corners catch the pointer. Esc exits the tool";
  }

  @Override
  public void move(RenderRequest request, Vector2dc pointer, MouseEvent event) {
    pointed = pointAt(request, pointer);
    if (dragging && pointed != null && from != null && request.view().isOrthographic()) {
      // Depth cannot be seen here, so it is not measured.
      Vector3d ahead = request.view().forward();
      pointed.fma(from.dot(ahead) - pointed.dot(ahead), ahead);
    }
    to = dragging && pointed != null ? pointed : to;
    sceneView.redraw();
  }

  @Override
  public void press(RenderRequest request, Vector2dc pointer) {
    from = pointAt(request, pointer);
    to = null;
    dragging = true;
  }

  @Override
  public void release() {
    dragging = false;
  }

  @Override
  public void deactivate() {
    pointed = null;
    from = null;
    dragging = false;
  }

  @Override
  public void draw(Pen pen, Viewpoint view) {
    if (pointed != null) {
      Marks.dot(pen, view, pointed);
    }
    if (from != null && to != null) {
      pen.edge(view, from, to, Pen.SHADE, 4);
      pen.edge(view, from, to, Pen.HIGHLIGHT, 2);
      Marks.dot(pen, view, from);
      Marks.dot(pen, view, to);
      Marks.label(
          pen,
          view,
          from.lerp(to, 0.5, new Vector3d()),
          -16,
          Measuring.distance(from, to),
          Color.WHITE);
    }
  }

  private @Nullable Vector3d pointAt(RenderRequest request, Vector2dc pointer) {
    Snapping snapping = sceneView.snapping();
    return Measuring.pointAt(
        request.scene(), request.view(), pointer, snapping.inSteps() ? snapping.grid() : 0);
  }
}
