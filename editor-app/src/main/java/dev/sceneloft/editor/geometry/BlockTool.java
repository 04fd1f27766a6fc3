package dev.sceneloft.editor.geometry;

import dev.sceneloft.editor.viewport.Pen;
import dev.sceneloft.editor.viewport.PointerTool;
import dev.sceneloft.editor.viewport.SceneView;
import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.edit.NumberEntry;
import dev.sceneloft.workspace.geometry.BlockDraft;
import dev.sceneloft.workspace.geometry.GeometryEdits;
import dev.sceneloft.workspace.geometry.ShapeToolModel;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.input.MouseEvent;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** Draws a block: a drag for its footprint, and then a move and a click for its height. */
final class BlockTool extends ShapeTool<Block> implements PointerTool {
  private final Function<String, Gesture> gestures;
  private @Nullable BlockDraft sketch;
  private @Nullable Gesture drag;
  private boolean raising;

  BlockTool(
      Block block, ShapeToolModel model, SceneView sceneView, Function<String, Gesture> gestures) {
    super(block, model, sceneView);
    this.gestures = gestures;
  }

  @Override
  public String hint() {
    return "Drag its footprint, move the pointer up for its height, and click. Esc exits the tool";
  }

  @Override
  public void move(RenderRequest request, Vector2dc pointer, MouseEvent event) {
    Ray ray = request.view().rayThrough(pointer.x(), pointer.y());
    // A command may have ended it.
    if (drag != null && !drag.isUnderWay()) {
      end(Gesture::finish);
    }
    BlockDraft next =
        drag == null || sketch == null
            ? startAt(request, ray)
            : raising ? sketch.raiseTo(ray) : sketch.spreadTo(ray);
    if (!Objects.equals(next, sketch)) {
      sketch = next;
      if (next != null && drag != null) {
        drag.update(
            next.hasBegun()
                ? GeometryEdits.place(titleOf(kind), next.block(), next.localSize(), next.pose())
                : _ -> null);
        sceneView.showReadout(
            IntStream.of(0, 2, 1)
                .mapToObj(axis -> NumberEntry.show(next.size().get(axis)))
                .collect(Collectors.joining(" × ", "", " m")),
            next.pose().position().toVector());
      }
      sceneView.redraw();
    }
  }

  @Override
  public void press(RenderRequest request, Vector2dc pointer) {
    if (!end(Gesture::finish)) {
      sketch = startAt(request, request.view().rayThrough(pointer.x(), pointer.y()));
      drag = sketch == null ? null : gestures.apply("Draw " + titleOf(kind));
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
    Gesture ended = drag;
    drag = null;
    sketch = null;
    raising = false;
    if (ended != null) {
      how.accept(ended);
      sceneView.hideReadout();
    }
    return ended != null;
  }

  @Override
  public void draw(Pen pen, Viewpoint view) {
    Vector2d at = sketch == null ? null : view.project(sketch.start());
    if (at != null) {
      pen.disc(at, 5.5, Pen.SHADE);
      pen.disc(at, 4, Pen.HIGHLIGHT);
    }
  }

  private @Nullable BlockDraft startAt(RenderRequest request, Ray ray) {
    return BlockDraft.start(
        kind, request.scene(), request.view(), ray, sceneView.snapping().grid());
  }
}
