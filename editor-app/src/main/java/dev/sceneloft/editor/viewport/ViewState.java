package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.render.Shot;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Bounds;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Picking;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.document.Signal;
import dev.sceneloft.workspace.gizmo.EditorCamera;
import dev.sceneloft.workspace.gizmo.Gizmo;
import dev.sceneloft.workspace.gizmo.Tool;
import dev.sceneloft.workspace.project.Workspace;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** How the scene is being looked at. None of it is saved in the scene, or undone. */
final class ViewState {
  final Signal changed = new Signal();

  private final Workspace workspace;

  EditorCamera camera = EditorCamera.HOME;
  Tool tool = Tool.MOVE;
  boolean localSpace;
  boolean grid = true;

  /** Whether every body is outlined, and not only the selected ones. */
  boolean colliders;

  /** The picture on the screen. */
  @Nullable Shot shown;

  /** The handle that is under the pointer or being dragged, or -1. */
  int hotAxis = -1;

  ViewState(Workspace workspace) {
    this.workspace = workspace;
  }

  void change(Runnable change) {
    change.run();
    changed.fire();
  }

  void moveCamera(UnaryOperator<EditorCamera> move) {
    change(() -> camera = move.apply(camera));
  }

  /** The gizmo at the lead node, in the picture on the screen; null if there is none. */
  @Nullable Gizmo gizmo() {
    return shown == null || !workspace.isEditable() || workspace.selection().isEmpty()
        ? null
        : new Gizmo(workspace.tree(), workspace.selection().lead(), tool, localSpace, shown.view());
  }

  /**
   * The point under the pointer: on a shape, on the ground, or else at the distance of the focus.
   */
  Vec3 pointAt(double x, double y) {
    if (shown == null) {
      return camera.focus();
    }
    Ray ray = shown.view().rayThrough(x, y);
    Picking.Hit hit = Picking.pick(shown.scene(), ray);
    Vector3d ground = ray.onPlane(new Vector3d(), new Vector3d(0, 1, 0));
    boolean near = ground != null && ground.distance(ray.origin()) < 10 * camera.distance();
    return hit != null
        ? hit.point()
        : Vec3.of(ground != null && near ? ground : ray.at(camera.distance()));
  }

  /** Fills the view with the selection, or with everything if nothing is selected. */
  void frameSelection() {
    Tree tree = workspace.tree();
    Selection nodes =
        workspace.selection().isEmpty() ? Selection.of(tree.roots()) : workspace.selection();
    DrawList scene =
        shown != null && shown.scene().tree().equals(tree) ? shown.scene() : new DrawList(tree);
    Bounds bounds = scene.bounds(nodes.withDescendants(tree));
    if (bounds.isEmpty()) {
      Arrays.stream(nodes.tops(tree))
          .forEach(slot -> bounds.add(Transforms.worldPosition(tree, slot), 0.5));
    }
    moveCamera(current -> current.frame(bounds));
  }
}
