package dev.sceneloft.editor.viewport;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.view.Bounds;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.gizmo.Marker;
import dev.sceneloft.workspace.share.Person;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import org.joml.Vector2d;
import org.joml.Vector3d;

/**
 * Draws another user in the Scene view: a named camera, and boxes around what they have selected.
 */
final class GhostMarks {
  private static final double FRUSTUM_PIXELS = 46;

  private GhostMarks() {}

  static void draw(Pen pen, RenderRequest request, Person person) {
    Color color = Ui.colorOf(person);
    Viewpoint view = request.view();
    Tree tree = request.scene().tree();
    Selection selected =
        Selection.of(
            person.selected().stream()
                .mapToInt(tree::slotOf)
                .filter(slot -> slot != NodeTable.NONE)
                .toArray());
    if (!selected.isEmpty()) {
      Bounds box = ViewState.boundsOf(request.scene(), selected);
      for (int corner = 0; corner < 8; corner++) {
        for (int axis = 1; axis < 8; axis *= 2) {
          if ((corner & axis) == 0) {
            pen.edge(view, box.corner(corner), box.corner(corner | axis), color, 1.5);
          }
        }
      }
      Optional.ofNullable(view.project(box.corner(7)))
          .ifPresent(at -> pen.label(person.name(), at.sub(0, 12), color, 11));
    }
    Pose camera = person.view();
    Vector2d at = camera == null ? null : view.project(camera.position().toVector());
    if (camera != null && at != null) {
      Vector3d eye = camera.position().toVector();
      double size = FRUSTUM_PIXELS * view.pixelSizeAt(eye);
      List<Vector3d> rim =
          Stream.of(
                  new Vector3d(-0.6, -0.4, -1),
                  new Vector3d(0.6, -0.4, -1),
                  new Vector3d(0.6, 0.4, -1),
                  new Vector3d(-0.6, 0.4, -1))
              .map(corner -> camera.orientation().transform(corner).mul(size).add(eye))
              .toList();
      for (int i = 0; i < rim.size(); i++) {
        pen.edge(view, eye, rim.get(i), color, 1.5);
        pen.edge(view, rim.get(i), rim.get((i + 1) % rim.size()), color, 1.5);
      }
      pen.disc(at, Marker.RADIUS, Pen.SHADE);
      pen.icon(Icon.CAMERA, at, color);
      pen.label(person.name(), new Vector2d(at).sub(0, 26), color, 12);
    }
  }
}
