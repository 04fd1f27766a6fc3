package dev.sceneloft.workspace.geometry;

import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.runtime.world.Directions;
import dev.sceneloft.workspace.picking.Picking;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A block that is being drawn: first its footprint on a surface, and then its height. Its points
 * are in a space whose Y is that surface's normal. Immutable.
 */
public record BlockDraft(
    Block block, Matrix3dc axes, Vec3 from, Vec3 to, double height, double grid) {
  /** A surface that faces up more than this gets an upright block. */
  private static final double UPRIGHT = 0.7;

  private static final double MAX_SIZE = 2000;

  /** At what a ray meets of a scene, or else of the ground; null if it meets neither. */
  public static @Nullable BlockDraft start(
      Block block, DrawList scene, Viewpoint view, Ray ray, double grid) {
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
    Vec3 start = snap(Vec3.of(axes.transformTranspose(point)), grid);
    return new BlockDraft(block, axes, start, start, 1, grid);
  }

  /** Its first corner, in the world. */
  public Vector3d start() {
    return axes.transform(from.toVector());
  }

  public BlockDraft spreadTo(Ray ray) {
    Vector3d point = ray.onPlane(start(), axes.getColumn(1, new Vector3d()));
    return point == null || point.distance(start()) > MAX_SIZE
        ? this
        : new BlockDraft(
            block, axes, from, snap(Vec3.of(axes.transformTranspose(point)), grid), height, grid);
  }

  /** As high as the pointer has been taken above its last corner. */
  public BlockDraft raiseTo(Ray ray) {
    Vector3d up = axes.getColumn(1, new Vector3d());
    Vector3d corner = axes.transform(to.toVector());
    Vector3d point = ray.onPlane(corner, Directions.level(new Vector3d(ray.direction()), up));
    boolean seen = point != null && Math.abs(ray.direction().dot(up)) < 0.99;
    return point == null || !seen
        ? this
        : new BlockDraft(
            block,
            axes,
            from,
            to,
            Math.clamp(
                Math.rint(point.sub(corner).dot(up) / grid) * grid, grid, Math.max(grid, MAX_SIZE)),
            grid);
  }

  /** Whether the pointer has left its first corner. */
  public boolean hasBegun() {
    return from.x() != to.x() || from.z() != to.z();
  }

  /** A footprint that is a line makes a wall, one step of the grid thick. */
  public Vec3 size() {
    return new Vec3(
        Math.max(grid, Math.abs(to.x() - from.x())),
        height,
        Math.max(grid, Math.abs(to.z() - from.z())));
  }

  /** Its size along its own axes. */
  public Vec3 localSize() {
    Vec3 size = size();
    return isSideways() ? new Vec3(size.z(), size.y(), size.x()) : size;
  }

  private boolean rises() {
    return block == Block.RAMP || block == Block.STAIRS;
  }

  private boolean isSideways() {
    return rises() && Math.abs(to.x() - from.x()) > Math.abs(to.z() - from.z());
  }

  /** A ramp and stairs are turned to rise the way that the pointer mostly went. */
  public Pose pose() {
    Vector3d way =
        isSideways()
            ? new Vector3d(to.x() - from.x(), 0, 0)
            : new Vector3d(0, 0, to.z() - from.z());
    Matrix3dc turned = rises() ? axes.rotateY(Directions.yawOf(way), new Matrix3d()) : axes;
    Vector3d middle =
        new Vector3d(
            Math.min(from.x(), to.x()) + size().x() / 2,
            from.y(),
            Math.min(from.z(), to.z()) + size().z() / 2);
    return new Pose(Vec3.of(axes.transform(middle)), Pose.anglesOf(turned, Vec3.ZERO), Vec3.ONE);
  }

  private static Vec3 snap(Vec3 point, double grid) {
    return point
        .map(metres -> Math.rint(metres / grid) * grid)
        .with(1, Numbers.round(point.y(), 4));
  }
}
