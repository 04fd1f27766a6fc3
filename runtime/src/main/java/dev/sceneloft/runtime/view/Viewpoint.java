package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.value.Vec3;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A perspective camera and the size of its picture. Screen coordinates start at the top left.
 *
 * @param rotation pitch, yaw and roll in radians
 * @param near the closest distance that is drawn
 */
public record Viewpoint(
    Vec3 eye, Vec3 rotation, double fovY, double near, double width, double height) {
  private static final double DEPTH_RATIO = 100_000;

  public Matrix3d orientation() {
    return new Matrix3d().rotationYXZ(rotation.y(), rotation.x(), rotation.z());
  }

  public Vector3d forward() {
    return orientation().transform(new Vector3d(0, 0, -1));
  }

  /** From directions in world space to clip space. */
  public Matrix4d directionProjection() {
    return new Matrix4d()
        .perspective(fovY, width / height, near, near * DEPTH_RATIO)
        .mul(new Matrix4d(orientation().transpose()));
  }

  public Matrix4d viewProjection() {
    return directionProjection().translate(eye.toVector().negate());
  }

  /** The ray through a point of the screen. */
  public Ray rayThrough(double x, double y) {
    Vector3d direction = new Vector3d(x - width / 2, height / 2 - y, -focalLength());
    return new Ray(eye.toVector(), orientation().transform(direction).normalize());
  }

  /** Where a world point is on the screen, or null if it is behind the camera. */
  public @Nullable Vector2d project(Vector3dc point) {
    Vector3d seen = orientation().transformTranspose(point.sub(eye.toVector(), new Vector3d()));
    double scale = focalLength() / -seen.z;
    return -seen.z < near
        ? null
        : new Vector2d(width / 2 + seen.x * scale, height / 2 - seen.y * scale);
  }

  /** The metres that one pixel covers at a world point. */
  public double pixelSizeAt(Vector3dc point) {
    return Math.max(near, point.sub(eye.toVector(), new Vector3d()).dot(forward())) / focalLength();
  }

  private double focalLength() {
    return height / 2 / Math.tan(fovY / 2);
  }
}
