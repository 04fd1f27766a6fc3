package dev.sceneloft.editor.geometry;

import dev.sceneloft.editor.viewport.NumberKeys;
import dev.sceneloft.editor.viewport.Pen;
import dev.sceneloft.editor.viewport.PointerTool;
import dev.sceneloft.editor.viewport.SceneView;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.edit.TypedNumbers;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.geometry.Opening;
import dev.sceneloft.workspace.geometry.ShapeToolModel;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Cuts a door, a window or an arch through a wall, with a click or a drag. */
final class CutTool extends ShapeTool<Opening.Shape> implements PointerTool {
  private final ActiveScene active;
  private @Nullable Opening sketch;
  private boolean dragging;

  CutTool(Opening.Shape shape, ShapeToolModel model, SceneView sceneView, ActiveScene active) {
    super(shape, model, sceneView);
    this.active = active;
  }

  @Override
  public String hint() {
    return "Click a wall for the size in the bar, or drag one out and type 1.2x2.2 if you like. Esc exits the tool";
  }

  @Override
  public void move(RenderRequest request, Vector2dc pointer, MouseEvent event) {
    sketch =
        dragging && sketch != null
            ? sketch.spreadTo(request.view().rayThrough(pointer.x(), pointer.y()))
            : event.getEventType().equals(MouseEvent.MOUSE_EXITED)
                ? null
                : startAt(request, pointer);
    sceneView.redraw();
  }

  @Override
  public void press(RenderRequest request, Vector2dc pointer) {
    sketch = startAt(request, pointer);
    dragging = sketch != null;
  }

  @Override
  public boolean takeKey(KeyEvent event) {
    if (!dragging || sketch == null) {
      return false;
    }
    TypedNumbers typed = NumberKeys.after(sketch.typed(), event);
    if (typed != null) {
      sketch = sketch.with(typed);
      sceneView.redraw();
    } else if (event.getCode() == KeyCode.ENTER) {
      release();
    }
    return typed != null || !dragging;
  }

  @Override
  public void release() {
    Opening drawn = sketch;
    if (end(Gesture::finish) && drawn != null) {
      // A stairwell is no size for the next window.
      if (drawn.wall().isWall()) {
        model.setOpeningSize(kind, new Vector2d(drawn.width(), drawn.height()));
      }
      active.edit("Cut " + titleOf(kind), drawn.cut(model.solids()));
    }
  }

  @Override
  public boolean end(Consumer<Gesture> how) {
    boolean was = dragging;
    dragging = false;
    sketch = null;
    sceneView.redraw();
    return was;
  }

  @Override
  public void draw(Pen pen, Viewpoint view) {
    if (sketch != null) {
      List<Vector3d> outline = sketch.outline().stream().map(sketch.wall()::toWorld).toList();
      Marks.polygon(pen, view, outline, Pen.HIGHLIGHT, 0.35);
      Marks.label(
          pen,
          view,
          outline.get(0).lerp(outline.get(1), 0.5),
          18,
          sketch.typed().after(sketch.readout()),
          Color.WHITE);
    }
  }

  private @Nullable Opening startAt(RenderRequest request, Vector2dc pointer) {
    return Opening.start(
        kind,
        model.solids(),
        request.scene(),
        request.view(),
        request.view().rayThrough(pointer.x(), pointer.y()),
        sceneView.snapping().grid(),
        model.openingSize(kind));
  }
}
