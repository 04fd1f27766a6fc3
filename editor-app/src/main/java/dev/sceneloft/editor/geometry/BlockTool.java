package dev.sceneloft.editor.geometry;

import dev.sceneloft.editor.viewport.NumberKeys;
import dev.sceneloft.editor.viewport.Pen;
import dev.sceneloft.editor.viewport.PointerTool;
import dev.sceneloft.editor.viewport.SceneView;
import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.edit.TypedNumbers;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.geometry.BlockDraft;
import dev.sceneloft.workspace.geometry.ShapeToolModel;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** Draws a block: a drag for its footprint, and then a move and a click for its height. */
final class BlockTool extends ShapeTool<Block> implements PointerTool {
  /** The place of the height among a block's typed numbers. */
  private static final int HEIGHT = 2;

  private final ActiveScene active;
  private final Notices notices;
  private @Nullable BlockDraft sketch;
  private @Nullable Drag drag;
  private boolean raising;

  /** {@code scene} is as it was before the block. */
  private record Drag(Gesture gesture, DrawList scene) {}

  BlockTool(
      Block block, ShapeToolModel model, SceneView sceneView, ActiveScene active, Notices notices) {
    super(block, model, sceneView);
    this.active = active;
    this.notices = notices;
  }

  @Override
  public String hint() {
    return "Drag its footprint, move the pointer up for its height, and click; or type 6x4x3 and Enter. "
        + (kind == Block.RAMP || kind == Block.STAIRS ? "R turns it. " : "")
        + "Esc exits the tool";
  }

  @Override
  public void move(RenderRequest request, Vector2dc pointer, MouseEvent event) {
    Ray ray = request.view().rayThrough(pointer.x(), pointer.y());
    // A command may have ended it.
    if (drag != null && !drag.gesture().isUnderWay()) {
      end(Gesture::finish);
    }
    show(
        drag == null || sketch == null
            ? startAt(request, ray)
            : raising
                ? sketch.raiseTo(request.view(), ray)
                : sketch.spreadTo(drag.scene(), request.view(), ray));
  }

  private void show(@Nullable BlockDraft next) {
    if (!Objects.equals(next, sketch)) {
      sketch = next;
      if (next != null && drag != null) {
        drag.gesture()
            .update(
                next.hasBegun()
                    ? next.place(
                        titleOf(kind), kind == Block.ROOM ? model.room().toFields() : Fields.EMPTY)
                    : _ -> null);
        sceneView.showReadout(
            next.typed().after(next.readout()), next.pose().position().toVector());
      }
      sceneView.redraw();
    }
  }

  @Override
  public boolean takeKey(KeyEvent event) {
    if (drag == null || sketch == null || !drag.gesture().isUnderWay()) {
      return false;
    }
    if (event.getCode() == KeyCode.R) {
      show(sketch.turned());
      return true;
    }
    TypedNumbers typed = NumberKeys.after(sketch.typed(), event);
    if (typed != null) {
      show(sketch.with(typed.text().length() == 1 ? typed.aloneAt(raising ? HEIGHT : 0) : typed));
    }
    return typed != null || (event.getCode() == KeyCode.ENTER && end(Gesture::finish));
  }

  @Override
  public void press(RenderRequest request, Vector2dc pointer) {
    if (!end(Gesture::finish)) {
      sketch = startAt(request, request.view().rayThrough(pointer.x(), pointer.y()));
      drag =
          sketch == null ? null : new Drag(active.begin("Draw " + titleOf(kind)), request.scene());
      notices.tell(hint());
    }
  }

  @Override
  public void release() {
    raising = drag != null && sketch != null && sketch.hasBegun();
    if (!raising) {
      end(Gesture::cancel);
    }
  }

  @Override
  public boolean end(Consumer<Gesture> how) {
    Drag ended = drag;
    drag = null;
    sketch = null;
    raising = false;
    if (ended != null) {
      how.accept(ended.gesture());
      sceneView.hideReadout();
    }
    return ended != null;
  }

  @Override
  public void draw(Pen pen, Viewpoint view) {
    if (sketch != null) {
      Marks.dot(pen, view, sketch.start());
    }
  }

  private @Nullable BlockDraft startAt(RenderRequest request, Ray ray) {
    return BlockDraft.start(
        kind, request.scene(), request.view(), ray, sceneView.snapping().grid());
  }
}
