package dev.sceneloft.workspace.geometry;

import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.Face;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.picking.Picking;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The surface that a tool draws on. In its space, Y is the normal. On a wall, X is level and -Z is
 * up.
 *
 * @param start the point that was aimed at, in its space
 * @param slot the node that the surface belongs to, or none for the ground
 * @param guides corners of that surface, which points snap into line with
 */
public record Workplane(Matrix3dc axes, Vec3 start, int slot, List<Vec3> guides) {
  /** Nothing is drawn larger than this, in metres. */
  static final double MAX_SIZE = 2000;

  /** A surface that faces up more than this counts as level. */
  private static final double UPRIGHT = 0.7;

  /** At what a ray meets of a scene, or else of the ground; null if it meets neither. */
  public static @Nullable Workplane at(DrawList scene, Viewpoint view, Ray ray) {
    Picking.Hit hit = Picking.pick(scene, ray);
    Vector3d normal =
        hit != null
            ? hit.normal().toVector()
            : view.isOrthographic() && Math.abs(view.forward().y) < 1e-3
                ? view.forward().negate()
                : new Vector3d(0, 1, 0);
    Vector3d point = hit != null ? hit.point().toVector() : ray.onPlane(new Vector3d(), normal);
    if (point == null || point.length() > 100 * MAX_SIZE) {
      return null;
    }
    Matrix3d axes = new Matrix3d();
    if (normal.y < UPRIGHT) {
      Vector3d level =
          normal.y < -1 + 1e-6
              ? new Vector3d(1, 0, 0)
              : new Vector3d(0, 1, 0).cross(normal).normalize();
      axes.set(level, normal, level.cross(normal, new Vector3d()));
    }
    return new Workplane(
        axes,
        Vec3.of(axes.transformTranspose(point)),
        hit == null ? NodeTable.NONE : hit.slot(),
        hit == null || normal.y < 0.999 ? List.of() : floorCorners(scene, hit));
  }

  /**
   * Those of a map mesh's straight edges at the height of a point on its floor. The inner side of a
   * thin wall is off the grid, and things are built against it.
   */
  private static List<Vec3> floorCorners(DrawList scene, Picking.Hit hit) {
    Blockout mesh = new GeometryEdits(scene.assetCache()).blockoutOf(scene.tree().data(hit.slot()));
    if (mesh == null) {
      return List.of();
    }
    Matrix4d toWorld = Transforms.world(scene.tree(), hit.slot());
    List<Vec3> corners =
        mesh.vertices().stream()
            .map(vertex -> Blockout.rounded(Vec3.of(toWorld.transformPosition(vertex.toVector()))))
            .toList();
    return mesh.faces().stream()
        .filter(face ->
            face.corners().stream()
                .allMatch(corner -> Math.abs(corners.get(corner).y() - hit.point().y()) < 1e-3))
        .flatMap(Face::edges)
        .map(edge -> List.of(corners.get(edge.getFirst()), corners.get(edge.getLast())))
        .filter(ends ->
            ends.getFirst().x() == ends.getLast().x() || ends.getFirst().z() == ends.getLast().z())
        .flatMap(List::stream)
        .distinct()
        .toList();
  }

  /** The same plane at another place along its normal. */
  Workplane at(double height) {
    return new Workplane(axes, start.with(1, height), slot, guides);
  }

  /** The level plane through a point. */
  static Workplane level(Vec3 point) {
    return new Workplane(new Matrix3d(), point, NodeTable.NONE, List.of());
  }

  public Vector3d normal() {
    return axes.getColumn(1, new Vector3d());
  }

  public boolean isWall() {
    return Math.abs(normal().y) < 1e-3;
  }

  public Vector3d toWorld(Vec3 point) {
    return axes.transform(point.toVector());
  }

  /** Where a ray meets it, in its space; null if that is nowhere near. */
  public @Nullable Vec3 pointOf(Ray ray) {
    Vector3d point = ray.onPlane(toWorld(start), normal());
    return point == null || point.distance(toWorld(start)) > MAX_SIZE
        ? null
        : Vec3.of(axes.transformTranspose(point));
  }

  /** The nearest point of a grid that lies on it, or of the lines through its guides. */
  public Vec3 snap(Vec3 point, double grid) {
    return new Vec3(snap(point, 0, grid), Numbers.round(start.y(), 4), snap(point, 2, grid));
  }

  private double snap(Vec3 point, int axis, double grid) {
    double wanted = point.get(axis);
    double nearest = Math.rint(wanted / grid) * grid;
    for (Vec3 guide : guides) {
      nearest =
          Math.abs(guide.get(axis) - wanted) < Math.abs(nearest - wanted)
              ? guide.get(axis)
              : nearest;
    }
    return nearest;
  }
}
