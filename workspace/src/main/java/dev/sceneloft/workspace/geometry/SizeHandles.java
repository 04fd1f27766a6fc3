package dev.sceneloft.workspace.geometry;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.MapMesh;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Bounds;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.edit.PoseEdits;
import dev.sceneloft.workspace.gizmo.ComponentGizmo;
import dev.sceneloft.workspace.gizmo.GizmoBuilder;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Handles on a map mesh's sides and top. Each moves its side, and leaves the opposite one. */
final class SizeHandles implements ComponentGizmo<MapMesh> {
  private static final double MIN_SIZE = 0.01;

  @Override
  public void build(GizmoBuilder<MapMesh> gizmo) {
    Bounds box = gizmo.isDetailed() ? gizmo.component().bounds() : null;
    if (box == null) {
      return;
    }
    Matrix4d toWorld = Transforms.world(gizmo.tree(), gizmo.slot());
    for (int side = 0; side < 6; side++) {
      int axis = side / 2;
      int high = side % 2;
      Vector3d fixed = box.centre().setComponent(axis, box.across(axis, 1 - high));
      Vector3d reach =
          toWorld.transformDirection(
              box.centre().setComponent(axis, box.across(axis, high)).sub(fixed));
      double length = reach.length();
      // The bottom's would lie on the middle of the move gizmo.
      if (length > 1e-6 && (axis != 1 || high == 1)) {
        gizmo.sliderHandle(
            "Resize",
            Vec3.of(toWorld.transformPosition(fixed)),
            reach,
            length,
            metres ->
                resize(
                    gizmo.slot(),
                    gizmo.component(),
                    box,
                    axis,
                    high,
                    Math.clamp(metres, MIN_SIZE, Workplane.MAX_SIZE) / length));
      }
    }
  }

  private static Edit resize(
      int slot, MapMesh mesh, Bounds box, int axis, int high, double factor) {
    return Edit.of(draft -> {
      double fixed = box.across(axis, 1 - high);
      double moving = box.across(axis, high);
      if (mesh.shape() == Block.ROOM && mesh.geometry() instanceof Blockout stored) {
        Blockout faces = stored.fittedTo(mesh.size());
        GeometryEdits.reshape(
                slot,
                faces,
                moveWall(faces, axis, moving, (moving - fixed) * (factor - 1), mesh.thickness()))
            .writeTo(draft);
        return;
      }
      draft.put(
          slot,
          GeometryEdits.SIZE,
          mesh.size().with(axis, Numbers.round(mesh.size().get(axis) * factor, 6)));
      Vector3d offset =
          Transforms.world(draft.tree(), slot)
              .transformDirection(new Vector3d().setComponent(axis, fixed * (1 - factor)));
      PoseEdits.shiftAlone(draft, slot, offset);
    });
  }

  /**
   * A room's wall moves whole, so that it and its openings keep their sizes. It stops short of
   * other corners.
   */
  private static Blockout moveWall(
      Blockout mesh, int axis, double side, double distance, double thickness) {
    Map<Boolean, List<Integer>> inWall =
        IntStream.range(0, mesh.vertices().size())
            .boxed()
            .collect(
                Collectors.partitioningBy(vertex ->
                    Math.abs(mesh.vertices().get(vertex).get(axis) - side) <= thickness + 1e-4));
    ToDoubleFunction<Integer> depth =
        vertex -> Math.abs(mesh.vertices().get(vertex).get(axis) - side);
    List<Integer> wall = requireNonNull(inWall.get(true));
    double room =
        requireNonNull(inWall.get(false)).stream().mapToDouble(depth).min().orElse(0)
            - wall.stream().mapToDouble(depth).max().orElse(0);
    double outwards = Math.signum(side - mesh.bounds().centre().get(axis));
    double travel = outwards * Math.max(outwards * distance, -Math.max(0, room - MIN_SIZE));
    return FaceEdits.move(
        mesh,
        Set.copyOf(wall),
        new Matrix4d().translation(new Vector3d().setComponent(axis, travel)));
  }
}
