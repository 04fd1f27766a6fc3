package dev.sceneloft.workspace.gizmo;

import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.runtime.world.Directions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Intersectiond;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The handles at a node, laid out on the screen at a constant size. */
public final class Gizmo {
  /** The axis of the handle in the middle, which moves across the view or scales evenly. */
  public static final int CENTRE = 3;

  static final double RADIUS = 90;

  private static final double GRAB_DISTANCE = 9;
  private static final double SHORTEST_ARM = 18;
  private static final int RING_SEGMENTS = 64;

  /** A line on the screen that can be dragged. The centre's has one point. */
  public record Handle(int axis, List<Vector2dc> points) {
    double distanceTo(double x, double y) {
      double nearest = points.getFirst().distance(x, y);
      for (int i = 1; i < points.size(); i++) {
        Vector2dc a = points.get(i - 1);
        Vector2dc b = points.get(i);
        nearest =
            Math.min(
                nearest,
                Intersectiond.findClosestPointOnLineSegment(
                        a.x(), a.y(), 0, b.x(), b.y(), 0, x, y, 0, new Vector3d())
                    .distance(x, y, 0));
      }
      return nearest;
    }
  }

  final Tool tool;
  final Viewpoint view;
  final Vector3dc origin;

  private final Matrix3d axes = new Matrix3d();
  private final List<Handle> handles = new ArrayList<>();

  /** In local space the handles follow the node's own axes, as they are drawn. */
  public Gizmo(NodeTable tree, int slot, Tool tool, boolean local, Viewpoint view) {
    this.tool = tool;
    this.view = view;
    Matrix4d world = Transforms.world(tree, slot);
    origin = world.getTranslation(new Vector3d());
    for (int axis = 0; axis < 3 && local; axis++) {
      Vector3d direction = world.getColumn(axis, new Vector3d()).normalize();
      if (direction.isFinite()) {
        axes.setColumn(axis, direction);
      }
    }
    Vector2d centre = view.project(origin);
    if (centre != null && centre.isFinite()) {
      layOut(centre);
    }
  }

  public Tool tool() {
    return tool;
  }

  public List<Handle> handles() {
    return handles;
  }

  /** The handle under the pointer, or null. */
  public @Nullable Handle handleAt(double x, double y) {
    return handles.stream()
        .filter(handle -> handle.distanceTo(x, y) <= GRAB_DISTANCE)
        .min(
            Comparator.comparingDouble(
                handle -> handle.axis() == CENTRE ? 0 : handle.distanceTo(x, y)))
        .orElse(null);
  }

  /** A handle's direction in world space. */
  Vector3d direction(int axis) {
    return axes.getColumn(axis, new Vector3d());
  }

  /** The length of an arm in metres. */
  double reach() {
    return RADIUS * view.pixelSizeAt(origin);
  }

  private void layOut(Vector2d centre) {
    for (int axis = 0; axis < 3; axis++) {
      Vector2d tip = view.project(direction(axis).mul(reach()).add(origin));
      if (tool == Tool.ROTATE) {
        addRing(axis);
      } else if (tip != null && tip.distance(centre) >= SHORTEST_ARM) {
        // An arm that points at the camera could not be dragged along.
        handles.add(new Handle(axis, List.of(centre, tip)));
      }
    }
    if (tool != Tool.ROTATE) {
      handles.add(new Handle(CENTRE, List.of(centre)));
    }
  }

  /** The half of a ring that faces the camera, or all of one that is seen face on. */
  private void addRing(int axis) {
    Vector3d normal = direction(axis);
    Vector3d towardsEye = view.eye().toVector().sub(origin).normalize();
    boolean faceOn = Math.abs(normal.dot(towardsEye)) > 0.9;
    Vector3d nearest =
        Directions.unit(Directions.level(faceOn ? direction((axis + 1) % 3) : towardsEye, normal))
            .mul(reach());
    double sweep = faceOn ? Math.TAU : 1.15 * Math.PI;
    List<Vector2dc> points = new ArrayList<>();
    for (int i = 0; i <= RING_SEGMENTS; i++) {
      Vector2d point =
          view.project(
              nearest
                  .rotateAxis(
                      sweep * i / RING_SEGMENTS - sweep / 2,
                      normal.x,
                      normal.y,
                      normal.z,
                      new Vector3d())
                  .add(origin));
      if (point != null) {
        points.add(point);
      }
    }
    if (!points.isEmpty()) {
      handles.add(new Handle(axis, points));
    }
  }
}
