package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Directions;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A camera that circles a point of focus. Immutable. */
public record Orbit(Vec3 focus, double yaw, double pitch, double distance, boolean orthographic) {
  public static final Orbit HOME =
      new Orbit(Vec3.ZERO, Math.toRadians(30), Math.toRadians(-32), 12, false);

  private static final double FOV_Y = Math.toRadians(50);
  private static final double RADIANS_PER_PIXEL = 0.006;
  private static final double ZOOM_PER_NOTCH = 1.15;

  public Orbit {
    pitch = Math.clamp(pitch, -Math.PI / 2, Math.PI / 2);
    distance = Math.clamp(distance, 0.05, 1e6);
  }

  public Viewpoint viewpoint(double width, double height) {
    return new Viewpoint(
        Vec3.of(eye()),
        new Vec3(pitch, yaw, 0),
        FOV_Y,
        Math.max(0.01, distance / 200),
        width,
        height,
        orthographic ? 2 * distance * Math.tan(FOV_Y / 2) : 0);
  }

  /** Circles the focus, by a drag in pixels. */
  public Orbit orbit(double dx, double dy) {
    return new Orbit(
        focus,
        yaw - dx * RADIANS_PER_PIXEL,
        pitch - dy * RADIANS_PER_PIXEL,
        distance,
        orthographic);
  }

  public Orbit withOrthographic(boolean on) {
    return new Orbit(focus, yaw, pitch, distance, on);
  }

  /** The same view in a space that a matrix leads to. */
  public Orbit carried(Matrix4dc matrix) {
    Vector3d target = matrix.transformPosition(focus.toVector());
    Vector3d back = matrix.transformPosition(eye()).sub(target);
    return new Orbit(Vec3.of(target), yaw, pitch, back.length(), orthographic).from(back);
  }

  /** Stands at a pose and looks its way, in perspective. */
  public Orbit through(Pose pose) {
    Orbit turned =
        from(pose.orientation().transform(new Vector3d(0, 0, 1))).withOrthographic(false);
    return turned.shift(pose.position().toVector().sub(turned.eye()));
  }

  /** Turns on the spot, which only makes sense in perspective. */
  public Orbit look(double dx, double dy) {
    Orbit turned = orbit(dx / 2, dy / 2).withOrthographic(false);
    return turned.shift(eye().sub(turned.eye()));
  }

  /** Slides so that the focus follows the pointer, in a view of this height. */
  public Orbit pan(double dx, double dy, double height) {
    double metres = viewpoint(height, height).pixelSizeAt(focus.toVector());
    return fly(new Vector3d(-dx * metres, dy * metres, 0));
  }

  public Orbit zoom(double notches) {
    return magnify(Math.pow(ZOOM_PER_NOTCH, notches));
  }

  /** Comes closer, so that what is at the focus looks {@code factor} times as large. */
  public Orbit magnify(double factor) {
    return new Orbit(focus, yaw, pitch, distance / factor, orthographic);
  }

  /** Moves along the camera's own axes. */
  public Orbit fly(Vector3dc step) {
    return shift(viewpoint(1, 1).orientation().transform(new Vector3d(step)));
  }

  /** Looks at the focus from the end of a world direction. */
  public Orbit from(Vector3dc direction) {
    Vector3d forward = direction.negate(new Vector3d());
    return new Orbit(
        focus, Directions.yawOf(forward), Directions.pitchOf(forward), distance, orthographic);
  }

  /** Keeps its direction, and fills the view with a box. */
  public Orbit frame(Bounds bounds) {
    double radius = bounds.radius();
    // A small thing is shown with its surroundings.
    return bounds.isEmpty() || !Double.isFinite(radius)
        ? this
        : new Orbit(
            Vec3.of(bounds.centre()),
            yaw,
            pitch,
            (0.72 * radius + 0.9) / Math.sin(FOV_Y / 2),
            orthographic);
  }

  private Vector3d eye() {
    return Directions.fromYaw(yaw, pitch).mul(-distance).add(focus.toVector());
  }

  private Orbit shift(Vector3d by) {
    return new Orbit(Vec3.of(by.add(focus.toVector())), yaw, pitch, distance, orthographic);
  }
}
