package dev.sceneloft.runtime.scene;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Vec3;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** A local transform: position, then pitch, yaw and roll in radians composed as YXZ, then scale. */
public record Pose(Vec3 position, Vec3 rotation, Vec3 scale) {
  /** The first of the three channels of each part, for {@link NodeTable#pose}. */
  public static final int POSITION = 0;

  public static final int ROTATION = 3;
  public static final int SCALE = 6;
  public static final int CHANNELS = 9;

  public static final Pose IDENTITY = new Pose(Vec3.ZERO, Vec3.ZERO, Vec3.ONE);

  private static final double VERTICAL = 1e-6;

  public static Pose of(NodeTable tree, int slot) {
    return new Pose(
        part(tree, slot, POSITION), part(tree, slot, ROTATION), part(tree, slot, SCALE));
  }

  /** The pose that a node's keys give it. */
  public static Pose of(Fields fields) {
    return new Pose(
        fields.vector(Keys.POSITION, Vec3.ZERO),
        fields.vector(Keys.ROTATION, Vec3.ZERO).map(Math::toRadians),
        fields.vector(Keys.SCALE, Vec3.ONE));
  }

  public static Vec3 part(NodeTable tree, int slot, int first) {
    return new Vec3(tree.pose(slot, first), tree.pose(slot, first + 1), tree.pose(slot, first + 2));
  }

  /**
   * The pose nearest to a matrix: its exact position and, where it shears, the rotation that keeps
   * its forward axis. Of the spellings of one pose, it takes the one closest to this pose.
   */
  public Pose fitting(Matrix4dc matrix) {
    Matrix3d axes = matrix.get3x3(new Matrix3d());
    Vector3d size = axes.getScale(new Vector3d());
    Vector3d signs = scale.map(s -> s < 0 ? -1 : 1).toVector();
    if (axes.determinant() * signs.x * signs.y * signs.z < 0) {
      int axis = signs.y < 0 ? 1 : signs.z < 0 ? 2 : 0;
      signs.setComponent(axis, -signs.get(axis));
    }
    Vec3 place = Vec3.of(matrix.getTranslation(new Vector3d()));
    return new Pose(place, anglesOf(axes.scale(signs), rotation), Vec3.of(size.mul(signs)));
  }

  /**
   * The angles of the rotation that has the given Z axis and the nearest Y axis, as close to {@code
   * near} as they can be spelt. Axes that have collapsed give {@code near}.
   */
  public static Vec3 anglesOf(Matrix3dc axes, Vec3 near) {
    Vector3d z = axes.getColumn(2, new Vector3d()).normalize();
    Vector3d x = axes.getColumn(1, new Vector3d()).cross(z).normalize();
    if (!x.isFinite()) {
      return near;
    }
    Vector3d y = z.cross(x, new Vector3d());
    double level = Math.sqrt(z.x * z.x + z.z * z.z);
    double pitch = Math.atan2(-z.y, level);
    if (level < VERTICAL) {
      // Straight up or down, yaw and roll turn about one axis, so the roll is kept.
      double turn = Math.atan2(-x.z, x.x);
      return unwound(new Vec3(pitch, turn + Math.signum(pitch) * near.z(), near.z()), near);
    }
    double yaw = Math.atan2(z.x + 0.0, z.z);
    double roll = Math.atan2(x.y, y.y);
    Vec3 upright = unwound(new Vec3(pitch, yaw, roll), near);
    // The other spelling is half a turn away in both yaw and roll.
    if (upright.toVector().distance(near.toVector()) < 1) {
      return upright;
    }
    Vec3 flipped = unwound(new Vec3(Math.PI - pitch, yaw + Math.PI, roll + Math.PI), near);
    return flipped.toVector().distance(near.toVector())
            < upright.toVector().distance(near.toVector())
        ? flipped
        : upright;
  }

  private static Vec3 unwound(Vec3 angles, Vec3 near) {
    return new Vec3(
        unwound(angles.x(), near.x()),
        unwound(angles.y(), near.y()),
        unwound(angles.z(), near.z()));
  }

  private static double unwound(double angle, double near) {
    return angle + Math.rint((near - angle) / Math.TAU) * Math.TAU;
  }

  public Matrix3d orientation() {
    return new Matrix3d().rotationYXZ(rotation.y(), rotation.x(), rotation.z());
  }

  /** The pose under a node's keys, as files and the Inspector show it. */
  public Fields toFields() {
    return Fields.of(Keys.POSITION, position)
        .with(Keys.ROTATION, rotation.map(Math::toDegrees))
        .with(Keys.SCALE, scale);
  }
}
