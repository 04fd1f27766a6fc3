package dev.sceneloft.workspace.graphics;

import dev.sceneloft.runtime.graphics.PointLight;
import dev.sceneloft.runtime.graphics.SpotLight;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.gizmo.GizmoBuilder;
import java.util.function.IntFunction;
import org.joml.Vector3d;

/** A light's icon, and its range when that is wanted. */
final class LightGizmos {
  private static final int RIM_STEPS = 32;

  private LightGizmos() {}

  static void pointLight(GizmoBuilder<PointLight> gizmo) {
    gizmo.icon();
    if (gizmo.isDetailed()) {
      gizmo.sphere(gizmo.worldPose().position(), gizmo.component().range());
    }
  }

  static void spotLight(GizmoBuilder<SpotLight> gizmo) {
    gizmo.icon();
    if (!gizmo.isDetailed()) {
      return;
    }
    SpotLight light = gizmo.component();
    Vec3 apex = gizmo.worldPose().position();
    Vec3 turn = gizmo.worldPose().rotation();
    IntFunction<Vec3> rim =
        i ->
            Vec3.of(
                new Vector3d(0, 0, -light.range())
                    .rotateX(Math.toRadians(light.angle()) / 2)
                    .rotateZ(turn.z() + i * Math.TAU / RIM_STEPS)
                    .rotateX(turn.x())
                    .rotateY(turn.y())
                    .add(apex.toVector()));
    for (int i = 0; i < RIM_STEPS; i++) {
      gizmo.line(rim.apply(i), rim.apply(i + 1));
      if (i % (RIM_STEPS / 4) == 0) {
        gizmo.line(apex, rim.apply(i));
      }
    }
  }
}
