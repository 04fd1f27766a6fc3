package dev.sceneloft.editor.scatter;

import dev.sceneloft.editor.geometry.Marks;
import dev.sceneloft.editor.geometry.SizedBrush;
import dev.sceneloft.editor.viewport.Pen;
import dev.sceneloft.editor.viewport.PointerTool;
import dev.sceneloft.editor.viewport.SceneView;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.scatter.Scatter;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.picking.Picking;
import dev.sceneloft.workspace.scatter.ScatterStroke;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import javafx.scene.input.MouseEvent;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** Paints or erases the spots of the selected scatter. Shift swaps the two. */
final class ScatterTool implements PointerTool, SizedBrush {
  private final boolean erases;
  private final ScatterBrushes brushes;
  private final SceneView sceneView;
  private final ActiveScene active;
  private final Notices notices;
  private Picking.@Nullable Hit pointed;
  private @Nullable Drag drag;
  private boolean swapped;

  private record Drag(Gesture gesture, ScatterStroke stroke) {}

  ScatterTool(
      boolean erases,
      ScatterBrushes brushes,
      SceneView sceneView,
      ActiveScene active,
      Notices notices) {
    this.erases = erases;
    this.brushes = brushes;
    this.sceneView = sceneView;
    this.active = active;
    this.notices = notices;
  }

  @Override
  public boolean isAvailable() {
    return brushes.selected() != null;
  }

  @Override
  public String hint() {
    return "Drag over the ground. Shift "
        + (erases ? "paints" : "erases")
        + ", [ and ] size the brush, and Esc exits the tool";
  }

  /** An outline would cost a second drawing of every copy. */
  @Override
  public boolean hidesOutline() {
    return true;
  }

  @Override
  public void move(RenderRequest request, Vector2dc pointer, MouseEvent event) {
    swapped = event.isShiftDown();
    pointed =
        event.getEventType().equals(MouseEvent.MOUSE_EXITED) ? null : pointAt(request, pointer);
    step();
    sceneView.redraw();
  }

  @Override
  public void press(RenderRequest request, Vector2dc pointer) {
    pointed = pointAt(request, pointer);
    Scatter scatter = brushes.selected();
    if (scatter != null && scatter.items().isEmpty() && erases == swapped) {
      notices.tell("Add a prefab or a model to paint with first");
    } else if (pointed != null && scatter != null) {
      drag =
          new Drag(
              active.begin(erases != swapped ? "Erase Scatter" : "Paint Scatter"),
              new ScatterStroke(
                  request.scene(),
                  active.tree(),
                  active.selection().lead(),
                  pointed.slot(),
                  new SplittableRandom()));
      step();
    }
  }

  private void step() {
    try {
      if (drag != null
          && drag.gesture().isUnderWay()
          && pointed != null
          && drag.stroke().moveTo(pointed.point().toVector(), radius(), erases != swapped)) {
        drag.gesture().update(drag.stroke().edit());
      }
    } catch (BadInput refusal) {
      release();
      notices.refuse(refusal);
    }
  }

  @Override
  public void release() {
    end(Gesture::finish);
  }

  @Override
  public boolean end(Consumer<Gesture> how) {
    Drag ended = drag;
    drag = null;
    if (ended != null) {
      how.accept(ended.gesture());
    }
    return ended != null;
  }

  @Override
  public void draw(Pen pen, Viewpoint view) {
    Picking.Hit hit = pointed;
    if (hit != null) {
      Marks.ring(pen, view, radius(), brushes.onSurface(hit), 2);
      Scatter scatter = brushes.selected();
      if (scatter != null
          && view.eye().toVector().distance(hit.point().toVector()) > scatter.drawDistance()) {
        Marks.label(
            pen,
            view,
            hit.point().toVector(),
            0,
            "Beyond the Draw Distance: come closer to see it",
            Pen.HIGHLIGHT);
      }
    }
  }

  @Override
  public double radius() {
    return brushes.radius;
  }

  @Override
  public void setRadius(double metres) {
    brushes.radius = metres;
    sceneView.redraw();
  }

  private static Picking.@Nullable Hit pointAt(RenderRequest request, Vector2dc pointer) {
    return ScatterStroke.pointAt(
        request.scene(), request.view().rayThrough(pointer.x(), pointer.y()));
  }
}
