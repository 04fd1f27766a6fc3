package dev.sceneloft.runtime.world;

import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.value.Vec3;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Directions and angles. Yaw 0 faces -Z, positive pitch looks up, and nothing here gives NaN. */
public final class Directions {
  private static final double TINY = 1e-12;

  private Directions() {}

  /** Scales a vector to length one in place, or to zero if it has no direction. */
  public static Vector3d unit(Vector3d vector) {
    double length = vector.length();
    return length > TINY && Double.isFinite(length) ? vector.div(length) : vector.zero();
  }

  /** Takes the part along {@code up} out of a vector, in place. */
  public static Vector3d level(Vector3d vector, Vector3dc up) {
    Vector3d axis = unit(new Vector3d(up));
    return vector.fma(-vector.dot(axis), axis);
  }

  public static double yawOf(Vector3dc direction) {
    return finite(Math.atan2(0.0 - direction.x(), 0.0 - direction.z()));
  }

  public static double pitchOf(Vector3dc direction) {
    return finite(Math.atan2(direction.y(), Math.hypot(direction.x(), direction.z())));
  }

  public static Vector3d fromYaw(double yaw, double pitch) {
    double level = Math.cos(finite(pitch));
    return new Vector3d(
        -Math.sin(finite(yaw)) * level, Math.sin(finite(pitch)), -Math.cos(finite(yaw)) * level);
  }

  /** Pitch, yaw and roll that face a direction. Along {@code up}, the heading stays {@code yaw}. */
  public static Vec3 look(Vector3dc direction, Vector3dc up, double yaw) {
    Vector3d back = unit(direction.negate(new Vector3d()));
    Vector3d top = unit(level(unit(new Vector3d(up)), back));
    if (back.lengthSquared() == 0 || top.lengthSquared() == 0) {
      boolean vertical = Math.hypot(back.x, back.z) < TINY;
      return new Vec3(pitchOf(direction), vertical ? yaw : yawOf(direction), 0);
    }
    if (up.x() == 0 && up.z() == 0 && up.y() > 0) {
      return new Vec3(pitchOf(direction), yawOf(direction), 0);
    }
    return Pose.anglesOf(new Matrix3d(top.cross(back, new Vector3d()), top, back), Vec3.ZERO);
  }

  private static double finite(double angle) {
    return Double.isFinite(angle) ? angle : 0;
  }
}
