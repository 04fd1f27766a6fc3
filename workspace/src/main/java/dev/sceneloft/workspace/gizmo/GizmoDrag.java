package dev.sceneloft.workspace.gizmo;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Directions;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.ValueEdits;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Turns the pointer's place during one drag into an edit of the tree as it was at the start. */
public final class GizmoDrag {
  /** A ring seen more edge-on than this is dragged along, not around. */
  private static final double EDGE_ON = 0.25;

  private final Gizmo gizmo;
  private final int axis;
  private final Vector2dc start;

  /** A child of a selected node follows it, and is not changed again. */
  private final int[] nodes;

  public GizmoDrag(
      Gizmo gizmo, Gizmo.Handle handle, double x, double y, NodeTable tree, Selection selection) {
    this.gizmo = gizmo;
    axis = handle.axis();
    start = new Vector2d(x, y);
    nodes = selection.tops(tree);
  }

  public Edit to(double x, double y) {
    Vector2d pointer = new Vector2d(x, y);
    return Edit.of(draft -> {
      switch (gizmo.tool) {
        case MOVE -> move(draft, offset(pointer));
        case ROTATE -> rotate(draft, angle(pointer));
        case SCALE -> scale(draft, factor(pointer));
      }
    });
  }

  private void move(Draft draft, Vector3d offset) {
    for (int slot : nodes) {
      Pose pose = Pose.of(draft.tree(), slot);
      Vector3d local =
          Transforms.inverseWorld(draft.tree(), draft.tree().parent(slot))
              .transformDirection(new Vector3d(offset));
      ValueEdits.setPose(
          draft,
          slot,
          new Pose(Vec3.of(local.add(pose.position().toVector())), pose.rotation(), pose.scale()));
    }
  }

  private void rotate(Draft draft, double angle) {
    Vector3d pivot = new Vector3d(gizmo.origin);
    Matrix4d turn =
        new Matrix4d()
            .translation(pivot)
            .rotate(angle, gizmo.direction(axis))
            .translate(pivot.negate());
    for (int slot : nodes) {
      Pose pose = Pose.of(draft.tree(), slot);
      Matrix4d parent = Transforms.world(draft.tree(), draft.tree().parent(slot));
      Matrix4d local = parent.invertAffine(new Matrix4d()).mul(turn).mul(parent);
      Vec3 angles =
          Pose.anglesOf(local.get3x3(new Matrix3d()).mul(pose.orientation()), pose.rotation());
      ValueEdits.setPose(
          draft,
          slot,
          new Pose(
              Vec3.of(local.transformPosition(pose.position().toVector())), angles, pose.scale()));
    }
  }

  private void scale(Draft draft, double factor) {
    for (int slot : nodes) {
      Pose pose = Pose.of(draft.tree(), slot);
      Vec3 scaled = pose.scale().map(value -> value * factor);
      if (axis != Gizmo.CENTRE) {
        // A node can only stretch along its own axes, so it takes the one nearest the handle.
        Matrix3d own =
            Transforms.world(draft.tree(), draft.tree().parent(slot))
                .get3x3(new Matrix3d())
                .mul(pose.orientation());
        int nearest =
            IntStream.range(0, 3)
                .boxed()
                .max(
                    Comparator.comparingDouble(i ->
                        Math.abs(
                            Directions.unit(own.getColumn(i, new Vector3d()))
                                .dot(gizmo.direction(axis)))))
                .orElseThrow();
        scaled = pose.scale().with(nearest, scaled.get(nearest));
      }
      ValueEdits.setPose(draft, slot, new Pose(pose.position(), pose.rotation(), scaled));
    }
  }

  private Vector3d offset(Vector2dc pointer) {
    if (axis != Gizmo.CENTRE) {
      return gizmo.direction(axis).mul(tidy(along(pointer) - along(start)));
    }
    Vector3d from = onPlane(start, gizmo.view.forward());
    Vector3d to = onPlane(pointer, gizmo.view.forward());
    return from == null || to == null
        ? new Vector3d()
        : Vec3.of(to.sub(from)).map(this::tidy).toVector();
  }

  private double factor(Vector2dc pointer) {
    double growth =
        axis == Gizmo.CENTRE
            ? (pointer.x() - start.x() - pointer.y() + start.y()) / Gizmo.RADIUS
            : (along(pointer) - along(start)) / gizmo.reach();
    return Math.max(0.01, Numbers.round(1 + growth, 2));
  }

  private double angle(Vector2dc pointer) {
    Vector3d normal = gizmo.direction(axis);
    Vector3d towardsEye = gizmo.view.eye().toVector().sub(gizmo.origin).normalize();
    Vector3d from = onPlane(start, normal);
    Vector3d to = onPlane(pointer, normal);
    double radians;
    if (from != null && to != null && Math.abs(normal.dot(towardsEye)) > EDGE_ON) {
      radians = from.sub(gizmo.origin).angleSigned(to.sub(gizmo.origin), normal);
    } else {
      radians =
          pointer.sub(start, new Vector2d()).dot(onScreen(normal.cross(towardsEye))) / Gizmo.RADIUS;
    }
    return Math.toRadians(Numbers.round(Math.toDegrees(radians), 1));
  }

  /** How far along the axis, in metres, the pointer is when it is dropped onto the drawn arm. */
  private double along(Vector2dc pointer) {
    Vector3d direction = gizmo.direction(axis);
    Vector2d centre = requireNonNull(gizmo.view.project(gizmo.origin));
    Vector2d arm = onScreen(direction);
    Vector2d onArm = arm.mul(pointer.sub(centre, new Vector2d()).dot(arm)).add(centre);
    Vector3d point =
        onPlane(onArm, Directions.level(gizmo.view.eye().toVector().sub(gizmo.origin), direction));
    // Past the axis's vanishing point there is no such place.
    return point == null ? Double.NaN : point.sub(gizmo.origin).dot(direction);
  }

  /** The unit direction on the screen of a world direction at the gizmo. */
  private Vector2d onScreen(Vector3dc direction) {
    Vector2d tip =
        gizmo.view.project(new Vector3d(gizmo.origin).fma(gizmo.reach() / Gizmo.RADIUS, direction));
    return tip == null
        ? new Vector2d()
        : tip.sub(requireNonNull(gizmo.view.project(gizmo.origin))).normalize();
  }

  private @Nullable Vector3d onPlane(Vector2dc pointer, Vector3dc normal) {
    return gizmo.view.rayThrough(pointer.x(), pointer.y()).onPlane(gizmo.origin, normal);
  }

  /** Keeps no more decimals than a pixel can give, so that files stay readable. */
  private double tidy(double metres) {
    return Numbers.round(
        metres, (int) Math.ceil(-Math.log10(gizmo.view.pixelSizeAt(gizmo.origin))));
  }
}
