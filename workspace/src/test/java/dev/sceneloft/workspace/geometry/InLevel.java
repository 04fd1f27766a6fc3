package dev.sceneloft.workspace.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Bounds;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Orbit;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.InWorkspace;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.edit.Shapes;
import dev.sceneloft.workspace.geometry.csg.Csg;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** Aims the shape tools at points of the world, as a pointer does. */
abstract class InLevel extends InWorkspace {
  static final double GRID = 0.5;

  static final Viewpoint TOP =
      Orbit.HOME.from(new Vector3d(0, 1, 0)).withOrthographic(true).viewpoint(800, 600);

  static String mesh(String id, String position, String fields) {
    return "{'id': '%s', 'name': '%s', 'position': %s, 'components': {'MapMesh': {%s}}}"
        .formatted(id, id, position, fields);
  }

  final DrawList scene() {
    return new DrawList(
        workspace.active().tree(), ViewOverrides.PLAIN, workspace.editorAssets().assetCache());
  }

  final SolidEdits solids() {
    return SolidEdits.of(workspace.active(), workspace.editorAssets());
  }

  static Viewpoint from(double x, double y, double z) {
    return Orbit.HOME.from(new Vector3d(x, y, z)).viewpoint(800, 600);
  }

  static Ray towards(Viewpoint view, double x, double y, double z) {
    Vector2d pointer = view.project(new Vector3d(x, y, z));
    return view.rayThrough(pointer.x, pointer.y);
  }

  final Blockout inWorld(String id) {
    PlacedMesh placed = solids().among(nodes(id).slots()).findFirst().orElseThrow();
    return FaceEdits.transformed(placed.mesh(), placed.toWorld());
  }

  /** The lowest and the highest corner of its box. */
  final List<Vec3> box(String id) {
    Bounds box = inWorld(id).bounds();
    return List.of(Vec3.of(box.corner(0)), Vec3.of(box.corner(7)));
  }

  final double volume(String id) {
    assertThat(Csg.isClosed(inWorld(id))).as("closed").isTrue();
    return Numbers.round(Shapes.volume(inWorld(id)), 4);
  }

  final void edit(Edit edit) {
    workspace.active().edit("Edit", edit);
  }

  final String notice() {
    return workspace.notices().latest().text();
  }
}
