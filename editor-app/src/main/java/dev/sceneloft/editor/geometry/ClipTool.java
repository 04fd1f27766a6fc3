package dev.sceneloft.editor.geometry;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.editor.viewport.Pen;
import dev.sceneloft.editor.viewport.PointerTool;
import dev.sceneloft.editor.viewport.SceneView;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.geometry.ShapeToolModel;
import dev.sceneloft.workspace.geometry.SolidEdits;
import dev.sceneloft.workspace.geometry.Workplane;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the selected map meshes along a line that is dragged, straight into the surface under it.
 */
final class ClipTool implements PointerTool {
  private static final Color REMOVED = Color.web("#f0555c");

  SolidEdits.Keep keep = SolidEdits.Keep.LEFT;

  private final ShapeToolModel model;
  private final SceneView sceneView;
  private final ActiveScene active;
  private @Nullable Workplane plane;
  private @Nullable Vec3 to;

  ClipTool(ShapeToolModel model, SceneView sceneView, ActiveScene active) {
    this.model = model;
    this.sceneView = sceneView;
    this.active = active;
  }

  @Override
  public boolean isAvailable() {
    return model.mesh() != null;
  }

  @Override
  public String hint() {
    return "Drag a line across the mesh. The red side goes; drag the other way to keep it. Esc exits the tool";
  }

  @Override
  public void move(RenderRequest request, Vector2dc pointer, MouseEvent event) {
    Ray ray = request.view().rayThrough(pointer.x(), pointer.y());
    if (plane == null || to == null) {
      plane = Workplane.at(request.scene(), request.view(), ray);
    } else {
      to = plane.snap(requireNonNullElse(plane.pointOf(ray), to), sceneView.snapping().grid());
    }
    sceneView.redraw();
  }

  @Override
  public void press(RenderRequest request, Vector2dc pointer) {
    plane =
        Workplane.at(
            request.scene(), request.view(), request.view().rayThrough(pointer.x(), pointer.y()));
    to = plane == null ? null : plane.snap(plane.start(), sceneView.snapping().grid());
  }

  @Override
  public void release() {
    if (plane != null && to != null && !from(plane).equals(plane.toWorld(to))) {
      active.edit(
          "Clip",
          model.solids().clip(active.selection(), from(plane), right(plane, to).normalize(), keep));
    }
    end(Gesture::finish);
  }

  @Override
  public boolean end(Consumer<Gesture> how) {
    boolean was = to != null;
    plane = null;
    to = null;
    sceneView.redraw();
    return was;
  }

  @Override
  public void draw(Pen pen, Viewpoint view) {
    if (plane == null) {
      return;
    }
    Vector3d from = from(plane);
    if (to != null) {
      Vector3d end = plane.toWorld(to);
      Vector3d aside = right(plane, to).mul(keep == SolidEdits.Keep.LEFT ? 0.3 : -0.3);
      if (keep != SolidEdits.Keep.BOTH) {
        Marks.polygon(
            pen,
            view,
            List.of(from, end, end.add(aside, new Vector3d()), from.add(aside, new Vector3d())),
            REMOVED,
            0.35);
      }
      pen.edge(view, from, end, Pen.HIGHLIGHT, 2.5);
      Marks.dot(pen, view, end);
    }
    Marks.dot(pen, view, from);
  }

  private Vector3d from(Workplane on) {
    return on.toWorld(on.snap(on.start(), sceneView.snapping().grid()));
  }

  /** As long as the line. */
  private Vector3d right(Workplane on, Vec3 end) {
    return on.toWorld(end).sub(from(on)).cross(on.normal());
  }
}
