package dev.sceneloft.editor.geometry;

import dev.sceneloft.editor.viewport.Pen;
import dev.sceneloft.editor.viewport.PointerTool;
import dev.sceneloft.editor.viewport.SceneView;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.geometry.Brush;
import dev.sceneloft.workspace.geometry.ShapeToolModel;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.animation.AnimationTimer;
import javafx.scene.input.MouseEvent;
import org.joml.Matrix4d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Shapes or paints the selected terrain for as long as the button is held. */
final class BrushTool extends ShapeTool<Brush.Action> implements PointerTool, SizedBrush {
  private static final double MAX_STEP = 0.1;

  private final Function<String, Gesture> gestures;
  private @Nullable Ray pointing;
  private @Nullable Gesture stroke;
  private boolean reversed;
  private double level;
  private long lastStep;

  private final AnimationTimer timer =
      new AnimationTimer() {
        @Override
        public void handle(long now) {
          step();
        }
      };

  BrushTool(
      Brush.Action action,
      ShapeToolModel model,
      SceneView sceneView,
      Function<String, Gesture> gestures) {
    super(action, model, sceneView);
    this.gestures = gestures;
  }

  /** An outline would only be in the way, and costs a second drawing of the terrain. */
  @Override
  public boolean hidesOutline() {
    return true;
  }

  @Override
  public void move(RenderRequest request, Vector2dc pointer, MouseEvent event) {
    reversed = event.isShiftDown();
    pointing =
        event.getEventType().equals(MouseEvent.MOUSE_EXITED)
            ? null
            : request.view().rayThrough(pointer.x(), pointer.y());
    sceneView.redraw();
  }

  @Override
  public void press(RenderRequest request, Vector2dc pointer) {
    pointing = request.view().rayThrough(pointer.x(), pointer.y());
    Vector3d point = pointed();
    if (point != null) {
      level = point.y;
      stroke = gestures.apply(titleOf(kind) + " Terrain");
      lastStep = System.nanoTime() - (long) (World.STEP * 1e9);
      timer.start();
      step();
    }
  }

  @Override
  public void release() {
    end(Gesture::finish);
  }

  @Override
  public boolean end(Consumer<Gesture> how) {
    Gesture ended = stroke;
    stroke = null;
    timer.stop();
    if (ended != null) {
      how.accept(ended);
    }
    return ended != null;
  }

  /** Its rim and the ring where it is half as strong, lying on the ground. */
  @Override
  public void draw(Pen pen, Viewpoint view) {
    Vector3d middle = pointed();
    Heightfield field = model.terrain();
    if (middle == null || field == null) {
      return;
    }
    Matrix4d toWorld = model.toWorld();
    double radius = model.brushRadiusOnTerrain();
    for (double share : new double[] {1, 0.54}) {
      Marks.ring(
          pen,
          view,
          share * radius,
          point ->
              toWorld.transformPosition(
                  point.add(middle).setComponent(1, field.heightAt(point.x, point.z))),
          share == 1 ? 2 : 0.8);
    }
  }

  @Override
  public double radius() {
    return model.brush().radius();
  }

  @Override
  public void setRadius(double metres) {
    model.setBrush(model.brush().withRadius(metres));
  }

  private void step() {
    long now = System.nanoTime();
    double seconds = Math.min(MAX_STEP, (double) (now - lastStep) / 1e9);
    lastStep = now;
    Vector3d point = pointed();
    if (stroke != null && point != null) {
      model.applyBrush(stroke, point, level, seconds, reversed);
    }
  }

  /** In the terrain's space. */
  private @Nullable Vector3d pointed() {
    return pointing == null ? null : model.pointOnTerrain(pointing);
  }
}
