package dev.sceneloft.workspace.graphics;

import dev.sceneloft.runtime.graphics.Camera;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.gizmo.ComponentGizmo;
import dev.sceneloft.workspace.gizmo.GizmoBuilder;
import java.util.function.IntFunction;

/** A camera's icon and frustum, at a constant size on the screen. */
final class CameraGizmo implements ComponentGizmo<Camera> {
  private static final double FRUSTUM_PIXELS = 70;

  @Override
  public void build(GizmoBuilder<Camera> gizmo) {
    gizmo.icon();
    Vec3 apex = gizmo.worldPose().position();
    Viewpoint lens =
        DrawList.viewThrough(
            new DrawList.Placed<>(gizmo.slot(), gizmo.component(), gizmo.worldPose()), 16, 9);
    double length = FRUSTUM_PIXELS * gizmo.view().pixelSizeAt(apex.toVector());
    IntFunction<Vec3> corner =
        i ->
            Vec3.of(
                lens.rayThrough(i % 4 == 1 || i % 4 == 2 ? 16 : 0, i % 4 < 2 ? 0 : 9).at(length));
    for (int i = 0; i < 4; i++) {
      gizmo.line(apex, corner.apply(i));
      gizmo.line(corner.apply(i), corner.apply(i + 1));
    }
  }

  /** A hidden camera still sees. */
  @Override
  public boolean showsWhenHidden() {
    return true;
  }
}
