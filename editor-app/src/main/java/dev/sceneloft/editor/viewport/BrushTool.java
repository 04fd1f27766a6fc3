package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.geometry.Brush;
import dev.sceneloft.workspace.geometry.GeometryEdits;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.scene.input.MouseEvent;
import org.joml.Matrix4d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Shapes or paints the selected terrain for as long as the button is held. */
final class BrushTool implements PointerTool {
  private static final double MAX_STEP = 0.1;
  private static final int RING_POINTS = 64;

  private final ViewState state;
  private final Shaping shaping;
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

  BrushTool(ViewState state) {
    this.state = state;
    shaping = state.shaping;
  }

  @Override
  public void move(RenderRequest request, Vector2dc pointer, MouseEvent event) {
    reversed = event.isShiftDown();
    state.change(() ->
        pointing =
            event.getEventType().equals(MouseEvent.MOUSE_EXITED)
                ? null
                : request.view().rayThrough(pointer.x(), pointer.y()));
  }

  @Override
  public void press(RenderRequest request, Vector2dc pointer) {
    pointing = request.view().rayThrough(pointer.x(), pointer.y());
    Vector3d point = pointed();
    if (point != null && shaping.tool() instanceof Brush.Action action) {
      level = point.y;
      stroke = shaping.begin(ShapeCommands.titleOf(action) + " Terrain");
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
    Heightfield field = shaping.field();
    if (middle == null || field == null) {
      return;
    }
    Matrix4d toWorld = shaping.toWorld();
    for (double share : new double[] {1, 0.54}) {
      List<Vector2dc> ring =
          IntStream.rangeClosed(0, RING_POINTS)
              .mapToObj(i ->
                  new Vector3d(share * radius(), 0, 0)
                      .rotateY(Math.TAU * i / RING_POINTS)
                      .add(middle))
              .<Vector2dc>flatMap(point ->
                  Stream.ofNullable(
                      view.project(
                          toWorld.transformPosition(
                              point.setComponent(1, field.heightAt(point.x, point.z))))))
              .toList();
      if (!ring.isEmpty()) {
        pen.edgedLine(ring, Overlay.HOT, share == 1 ? 2 : 0.8);
      }
    }
  }

  private void step() {
    long now = System.nanoTime();
    double seconds = Math.min(MAX_STEP, (double) (now - lastStep) / 1e9);
    lastStep = now;
    Vector3d point = pointed();
    Heightfield field = shaping.field();
    if (stroke != null
        && point != null
        && field != null
        && shaping.tool() instanceof Brush.Action chosen) {
      Brush.Action action =
          !reversed
              ? chosen
              : chosen == Brush.Action.RAISE
                  ? Brush.Action.LOWER
                  : chosen == Brush.Action.LOWER ? Brush.Action.RAISE : chosen;
      stroke.update(
          GeometryEdits.set(
              shaping.slot(),
              new Brush(action, radius(), shaping.strength, shaping.layer)
                  .apply(field, point, level, seconds)));
    }
  }

  /** In the terrain's units. It always reaches a sample. */
  private double radius() {
    return Math.clamp(shaping.radius / shaping.toWorld().getScale(new Vector3d()).x, 1, 256);
  }

  /** In the terrain's space. */
  private @Nullable Vector3d pointed() {
    Heightfield field = shaping.field();
    Ray ray =
        field == null || pointing == null ? null : pointing.into(shaping.toWorld().invertAffine());
    return field == null || ray == null || !ray.direction().isFinite()
        ? null
        : field.meet(ray.origin(), ray.direction());
  }
}
