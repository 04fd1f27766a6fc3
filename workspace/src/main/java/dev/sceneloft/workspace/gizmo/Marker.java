package dev.sceneloft.workspace.gizmo;

import dev.sceneloft.runtime.graphics.Camera;
import dev.sceneloft.runtime.graphics.PointLight;
import dev.sceneloft.runtime.scene.DebugLine;
import dev.sceneloft.runtime.scene.DebugLines;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Light;
import dev.sceneloft.runtime.view.Viewpoint;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A camera, a light or an emitter, which has no shape to be seen or clicked by.
 *
 * @param at where its icon is on the screen, or null if that is out of view
 * @param outline its frustum or its range, as lines on the screen
 */
public record Marker(
    int slot, String component, @Nullable Vector2dc at, List<List<Vector2dc>> outline) {
  public static final double RADIUS = 12;

  /** More than this would hide the scene. */
  private static final int MAX_MARKERS = 200;

  private static final double FRUSTUM_PIXELS = 70;
  private static final double GRAB_DISTANCE = 4;
  private static final int RIM_STEPS = 32;

  /** The markers of a picture. A light shows its range if {@code ranged} says so. */
  public static List<Marker> in(DrawList scene, Viewpoint view, IntPredicate ranged) {
    return Stream.of(
            scene.cameras().stream()
                .map(camera -> of(view, camera, Camera.TYPE.name(), frustum(camera, view))),
            scene.lights().stream()
                .map(light ->
                    of(
                        view,
                        light,
                        PointLight.TYPE.name(),
                        ranged.test(light.slot()) ? range(light) : List.of())),
            scene.emitters().stream()
                // Those that come with a prefab would hide it.
                .filter(emitter ->
                    !scene.tree().data(emitter.slot()).isInherited() || ranged.test(emitter.slot()))
                .map(emitter -> of(view, emitter, emitter.component(), List.of())))
        .flatMap(markers -> markers)
        .filter(marker -> marker.at() != null || ranged.test(marker.slot()))
        .limit(MAX_MARKERS)
        .toList();
  }

  public boolean hasIconAt(Vector2dc point) {
    return at != null && at.distance(point) <= RADIUS;
  }

  public boolean hasOutlineAt(Vector2dc point) {
    return outline.stream()
        .anyMatch(line -> Handle.distance(line, point.x(), point.y()) <= GRAB_DISTANCE);
  }

  private static Marker of(
      Viewpoint view, DrawList.Placed<?> item, String component, List<DebugLine> lines) {
    Vector2d at = view.project(item.pose().position().toVector());
    boolean inView =
        at != null && at.x >= 0 && at.y >= 0 && at.x <= view.width() && at.y <= view.height();
    return new Marker(
        item.slot(),
        component,
        inView ? at : null,
        lines.stream()
            .map(line -> view.project(line.from().toVector(), line.to().toVector()))
            .filter(line -> !line.isEmpty())
            .toList());
  }

  private static List<DebugLine> frustum(DrawList.Placed<Camera> camera, Viewpoint view) {
    Vec3 apex = camera.pose().position();
    Viewpoint lens = DrawList.viewThrough(camera, 16, 9);
    double length = FRUSTUM_PIXELS * view.pixelSizeAt(apex.toVector());
    IntFunction<Vec3> corner =
        i ->
            Vec3.of(
                lens.rayThrough(i % 4 == 1 || i % 4 == 2 ? 16 : 0, i % 4 < 2 ? 0 : 9).at(length));
    DebugLines lines = new DebugLines();
    for (int i = 0; i < 4; i++) {
      lines.line(apex, corner.apply(i), Vec3.ONE);
      lines.line(corner.apply(i), corner.apply(i + 1), Vec3.ONE);
    }
    return lines.lines();
  }

  private static List<DebugLine> range(DrawList.Placed<Light> light) {
    DebugLines lines = new DebugLines();
    Vec3 apex = light.pose().position();
    double range = light.component().range();
    if (!light.component().isSpot()) {
      lines.sphere(apex, range, Vec3.ONE);
      return lines.lines();
    }
    Vec3 turn = light.pose().rotation();
    IntFunction<Vec3> rim =
        i ->
            Vec3.of(
                new Vector3d(0, 0, -range)
                    .rotateX(light.component().angle() / 2)
                    .rotateZ(turn.z() + i * Math.TAU / RIM_STEPS)
                    .rotateX(turn.x())
                    .rotateY(turn.y())
                    .add(apex.toVector()));
    for (int i = 0; i < RIM_STEPS; i++) {
      lines.line(rim.apply(i), rim.apply(i + 1), Vec3.ONE);
      if (i % (RIM_STEPS / 4) == 0) {
        lines.line(apex, rim.apply(i), Vec3.ONE);
      }
    }
    return lines.lines();
  }
}
