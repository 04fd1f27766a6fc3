package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.value.Vec3;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A camera and the size of its picture. Screen coordinates start at the top left.
 *
 * @param rotation pitch, yaw and roll in radians
 * @param near the closest distance that is drawn
 * @param span the metres that an orthographic picture shows from top to bottom; 0 for perspective
 */
public record Viewpoint(
    Vec3 eye, Vec3 rotation, double fovY, double near, double width, double height, double span) {
  private static final double DEPTH_RATIO = 100_000;

  /** An orthographic picture reaches this many spans before and behind its eye. */
  private static final double SPANS_DEEP = 200;

  /** A perspective camera. */
  public Viewpoint(Vec3 eye, Vec3 rotation, double fovY, double near, double width, double height) {
    this(eye, rotation, fovY, near, width, height, 0);
  }

  public boolean isOrthographic() {
    return span > 0;
  }

  public Matrix3d orientation() {
    return new Matrix3d().rotationYXZ(rotation.y(), rotation.x(), rotation.z());
  }

  public Vector3d forward() {
    return orientation().transform(new Vector3d(0, 0, -1));
  }

  /** The unit direction from a world point to whoever looks at it. */
  public Vector3d towardsEye(Vector3dc point) {
    return isOrthographic() ? forward().negate() : eye.toVector().sub(point).normalize();
  }

  /** From directions in world space to clip space. */
  public Matrix4d directionProjection() {
    return turned(new Matrix4d().perspective(fovY, width / height, near, near * DEPTH_RATIO));
  }

  public Matrix4d viewProjection() {
    Matrix4d projection =
        isOrthographic()
            ? turned(
                new Matrix4d()
                    .orthoSymmetric(
                        span * width / height, span, -SPANS_DEEP * span, SPANS_DEEP * span))
            : directionProjection();
    return projection.translate(eye.toVector().negate());
  }

  /** The ray through a point of the screen. */
  public Ray rayThrough(double x, double y) {
    Vector3d offset =
        new Vector3d(
            x - width / 2, height / 2 - y, isOrthographic() ? SPANS_DEEP * height : -focalLength());
    orientation().transform(offset);
    return isOrthographic()
        ? new Ray(eye.toVector().fma(span / height, offset), forward())
        : new Ray(eye.toVector(), offset.normalize());
  }

  /** Where a world point is on the screen, or null if it is behind the camera. */
  public @Nullable Vector2d project(Vector3dc point) {
    Vector3d seen = seen(point);
    return -seen.z < near && !isOrthographic() ? null : onScreen(seen);
  }

  /** The ends on the screen of the part of a line that is before the camera; none if no part is. */
  public List<Vector2dc> project(Vector3dc from, Vector3dc to) {
    Vector3d a = seen(from);
    Vector3d b = seen(to);
    if (!isOrthographic() && Math.max(a.z, b.z) > -near) {
      if (Math.min(a.z, b.z) >= -near) {
        return List.of();
      }
      a.lerp(b, (-near - a.z) / (b.z - a.z), a.z > b.z ? a : b);
    }
    return List.of(onScreen(a), onScreen(b));
  }

  /** The metres that one pixel covers at a world point. */
  public double pixelSizeAt(Vector3dc point) {
    return pixelSize(seen(point));
  }

  private double pixelSize(Vector3d seen) {
    return isOrthographic() ? span / height : Math.max(near, -seen.z) / focalLength();
  }

  private Vector3d seen(Vector3dc point) {
    return orientation().transformTranspose(point.sub(eye.toVector(), new Vector3d()));
  }

  private Vector2d onScreen(Vector3d seen) {
    return new Vector2d(seen.x, -seen.y).div(pixelSize(seen)).add(width / 2, height / 2);
  }

  private Matrix4d turned(Matrix4d projection) {
    return projection.mul(new Matrix4d(orientation().transpose()));
  }

  private double focalLength() {
    return height / 2 / Math.tan(fovY / 2);
  }
}
