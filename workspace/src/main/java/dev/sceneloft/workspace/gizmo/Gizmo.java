package dev.sceneloft.workspace.gizmo;

import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.runtime.world.Directions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The handles at a point, laid out on the screen at a constant size. */
public final class Gizmo {
  static final double RADIUS = 90;
  private static final double GRAB_DISTANCE = 9;
  private static final double MIN_ARM = 18;
  private static final int RING_SEGMENTS = 64;

  final Viewpoint view;
  final Vector3dc origin;
  private final Matrix3dc axes;
  private final List<Handle> handles = new ArrayList<>();

  /** The columns of {@code axes} are the unit directions of the handles. */
  public Gizmo(Vector3dc origin, Matrix3dc axes, Tool tool, Viewpoint view) {
    this.origin = origin;
    this.axes = axes;
    this.view = view;
    Vector2d centre = view.project(origin);
    if (centre != null && centre.isFinite()) {
      for (int axis = 0; axis < 3; axis++) {
        layOut(tool, axis, centre);
      }
      if (tool != Tool.ROTATE) {
        handles.add(
            new Handle(
                tool == Tool.SCALE ? Handle.Grip.EVEN : Handle.Grip.FREE, -1, List.of(centre)));
      }
    }
  }

  /** The gizmo at a node's pivot. */
  public Gizmo(NodeTable tree, int slot, Tool tool, boolean local, Viewpoint view) {
    this(Transforms.worldPosition(tree, slot), axesOf(tree, slot, local), tool, view);
  }

  /** In local space the handles follow the node's own axes, as they are drawn. */
  public static Matrix3d axesOf(NodeTable tree, int slot, boolean local) {
    Matrix3d axes = new Matrix3d();
    Matrix4d world = Transforms.world(tree, slot);
    for (int axis = 0; axis < 3 && local; axis++) {
      Vector3d direction = world.getColumn(axis, new Vector3d()).normalize();
      if (direction.isFinite()) {
        axes.setColumn(axis, direction);
      }
    }
    return axes;
  }

  public List<Handle> handles() {
    return handles;
  }

  /** The handle under the pointer, or null. */
  public @Nullable Handle handleAt(double x, double y) {
    return handles.stream()
        .filter(handle -> handle.distanceTo(x, y) <= GRAB_DISTANCE)
        .min(
            Comparator.comparing(Handle::grip)
                .thenComparingDouble(handle -> handle.distanceTo(x, y)))
        .orElse(null);
  }

  /** A handle's direction in world space. */
  Vector3d direction(int axis) {
    return axes.getColumn(axis, new Vector3d());
  }

  /** The direction that stands on the plane of the two other axes. */
  Vector3d across(int axis) {
    return Directions.unit(direction((axis + 1) % 3).cross(direction((axis + 2) % 3)));
  }

  /** The length of an arm in metres. */
  double reach() {
    return RADIUS * view.pixelSizeAt(origin);
  }

  /** Keeps no more decimals than a pixel can give, so that files stay readable. */
  double roundToPixel(double metres) {
    return Numbers.round(metres, (int) Math.ceil(-Math.log10(view.pixelSizeAt(origin))));
  }

  private void layOut(Tool tool, int axis, Vector2d centre) {
    Vector2d tip = at(direction(axis));
    // An arm that points at the camera could not be dragged along.
    boolean hasArm = tip != null && tip.distance(centre) >= MIN_ARM;
    switch (tool) {
      case MOVE, SCALE ->
          add(
              hasArm,
              tool == Tool.MOVE ? Handle.Grip.ARROW : Handle.Grip.STRETCH,
              axis,
              Stream.of(new Vector3d(), direction(axis)));
      case ROTATE -> addRing(axis);
      case ALL -> {
        add(hasArm, Handle.Grip.ARROW, axis, Stream.of(new Vector3d(), direction(axis).mul(1.35)));
        add(hasArm, Handle.Grip.STRETCH, axis, Stream.of(direction(axis).mul(0.7)));
        addRing(axis);
      }
    }
    if (tool == Tool.MOVE || tool == Tool.ALL) {
      Vector3d u = direction((axis + 1) % 3);
      Vector3d v = direction((axis + 2) % 3);
      add(
          Math.abs(across(axis).dot(view.towardsEye(origin))) > 0.25,
          Handle.Grip.PLANE,
          axis,
          IntStream.range(0, 4)
              .mapToObj(corner ->
                  new Vector3d()
                      .fma(corner == 1 || corner == 2 ? 0.46 : 0.22, u)
                      .fma(corner < 2 ? 0.22 : 0.46, v)));
    }
  }

  /** The half of a ring that faces the camera, or all of one that is seen face on. */
  private void addRing(int axis) {
    Vector3d normal = direction(axis);
    Vector3d towardsEye = view.towardsEye(origin);
    boolean faceOn = Math.abs(normal.dot(towardsEye)) > 0.9;
    Vector3d nearest =
        Directions.unit(Directions.level(faceOn ? direction((axis + 1) % 3) : towardsEye, normal));
    double sweep = faceOn ? Math.TAU : 1.15 * Math.PI;
    add(
        true,
        Handle.Grip.RING,
        axis,
        IntStream.rangeClosed(0, RING_SEGMENTS)
            .mapToObj(i ->
                nearest.rotateAxis(
                    sweep * i / RING_SEGMENTS - sweep / 2,
                    normal.x,
                    normal.y,
                    normal.z,
                    new Vector3d())));
  }

  /** Adds a handle through points that are given in arms from the origin. */
  private void add(boolean usable, Handle.Grip grip, int axis, Stream<Vector3d> offsets) {
    List<Vector3d> wanted = offsets.toList();
    List<Vector2dc> points =
        wanted.stream().<Vector2dc>flatMap(offset -> Stream.ofNullable(at(offset))).toList();
    if (usable && points.size() == wanted.size()) {
      handles.add(new Handle(grip, axis, points));
    }
  }

  private @Nullable Vector2d at(Vector3dc offset) {
    return view.project(new Vector3d(origin).fma(reach(), offset));
  }
}
