package dev.sceneloft.runtime.world;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.value.Vec3;
import java.util.Arrays;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A node's place in space. World values are worked out on demand, so they are always current. */
public abstract sealed class Spatial permits Node {
  private static final double LEVEL = 1e-9;
  private static final Runnable[] NO_WATCHERS = {};

  final MutableTree tree;

  private Runnable[] watchers = NO_WATCHERS;

  Spatial(MutableTree tree) {
    this.tree = tree;
  }

  abstract int slot();

  abstract void checkWritable();

  /** Adds a listener for every change to this node's own transform, values or activity. */
  public final void watch(Runnable listener) {
    watchers = Stream.concat(Arrays.stream(watchers), Stream.of(listener)).toArray(Runnable[]::new);
  }

  public final void unwatch(Runnable listener) {
    watchers =
        Arrays.stream(watchers).filter(each -> !each.equals(listener)).toArray(Runnable[]::new);
  }

  final void changed() {
    for (Runnable watcher : watchers) {
      watcher.run();
    }
  }

  public final Pose pose() {
    return Pose.of(tree, slot());
  }

  public final Matrix4d worldMatrix() {
    return Transforms.world(tree, slot());
  }

  /**
   * Sets the world position and, unless it is null, the world rotation. Scale is left alone.
   *
   * @param toParent the inverse of its parent's world matrix
   */
  public final void setWorldPose(
      Matrix4dc toParent, Vector3dc position, @Nullable Quaterniondc turn) {
    if (toParent.isFinite()) {
      setPosition(Vec3.of(toParent.transformPosition(position, new Vector3d())));
      if (turn != null) {
        Matrix3d axes = toParent.get3x3(new Matrix3d()).rotate(turn);
        setRotation(Pose.anglesOf(axes, Vec3.ZERO));
      }
    }
  }

  /** One channel of the local transform, as numbered in {@link Pose}. */
  public final double pose(int channel) {
    return tree.pose(slot(), channel);
  }

  public final void setPose(int channel, double value) {
    if (!Double.isFinite(value)) {
      throw notFinite();
    }
    checkWritable();
    tree.setPose(slot(), channel, value);
    changed();
  }

  /** Sets the three channels from {@code first} on, or none if one value is not finite. */
  public final void setPose(int first, Vec3 values) {
    if (!values.isFinite()) {
      throw notFinite();
    }
    checkWritable();
    for (int axis = 0; axis < 3; axis++) {
      tree.setPose(slot(), first + axis, values.get(axis));
    }
    changed();
  }

  public final Vec3 position() {
    return Pose.part(tree, slot(), Pose.POSITION);
  }

  public final void setPosition(Vec3 position) {
    setPose(Pose.POSITION, position);
  }

  /** Pitch, yaw and roll in radians. */
  public final Vec3 rotation() {
    return Pose.part(tree, slot(), Pose.ROTATION);
  }

  public final void setRotation(Vec3 rotation) {
    setPose(Pose.ROTATION, rotation);
  }

  public final Vec3 scale() {
    return Pose.part(tree, slot(), Pose.SCALE);
  }

  public final void setScale(Vec3 scale) {
    setPose(Pose.SCALE, scale);
  }

  public final Vector3d worldPosition() {
    return Transforms.worldPosition(tree, slot());
  }

  public final void setWorldPosition(Vector3dc position) {
    setPosition(Vec3.of(inverse(tree.parent(slot())).transformPosition(position, new Vector3d())));
  }

  public final Vector3d toWorld(Vector3dc point) {
    return Transforms.world(tree, slot()).transformPosition(point, new Vector3d());
  }

  public final Vector3d toLocal(Vector3dc point) {
    return inverse(slot()).transformPosition(point, new Vector3d());
  }

  /** One of the node's own axes, in its parent's space. */
  public final Vector3d axis(double x, double y, double z) {
    return Pose.of(tree, slot()).orientation().transform(new Vector3d(x, y, z));
  }

  /** One of the node's own axes as a unit vector in world space, mirrored as the node is drawn. */
  public final Vector3d worldAxis(double x, double y, double z) {
    Vector3d local = axis(x * mirror(0), y * mirror(1), z * mirror(2));
    return Directions.unit(Transforms.world(tree, tree.parent(slot())).transformDirection(local));
  }

  public final Vector3d worldForward() {
    return worldAxis(0, 0, -1);
  }

  /** Faces a world direction. One of no length leaves the node alone. */
  public final void face(Vector3dc direction, Vector3dc up) {
    if (Directions.unit(new Vector3d(direction)).lengthSquared() > 0) {
      Matrix4d toParent = inverse(tree.parent(slot()));
      Vector3d forward = toParent.transformDirection(new Vector3d(direction)).mul(mirror(2));
      setRotation(
          Directions.look(
              forward, toParent.transformDirection(new Vector3d(up)), pose(Pose.ROTATION + 1)));
    }
  }

  /** Turns the short way towards a world direction; true once it faces it. */
  public final boolean turnTowards(Vector3dc direction, double maxRadians) {
    Vector3d wanted = Directions.unit(new Vector3d(direction));
    if (wanted.lengthSquared() == 0) {
      return true;
    }
    Vector3d forward = worldForward();
    // A level node stays level; one that is banked, as on a planet, keeps its own up.
    boolean level = Math.abs(worldAxis(1, 0, 0).y) < LEVEL && worldAxis(0, mirror(1), 0).y > -LEVEL;
    Vector3d up = level ? new Vector3d(0, 1, 0) : worldAxis(0, mirror(1), 0);
    Vector3d normal = forward.cross(wanted, new Vector3d());
    if (Math.atan2(normal.length(), forward.dot(wanted)) <= maxRadians + LEVEL) {
      face(wanted, up);
      return true;
    }
    if (maxRadians > 0) {
      Vector3d pivot = normal.length() < LEVEL ? worldAxis(0, 1, 0) : normal.normalize();
      face(forward.rotateAxis(maxRadians, pivot.x, pivot.y, pivot.z), up);
    }
    return false;
  }

  /** Moves straight towards a world point; true on arrival. */
  public final boolean moveTowards(Vector3dc place, double maxDistance) {
    Vector3d here = worldPosition();
    double distance = here.distance(place);
    boolean arrives = distance <= Math.max(maxDistance, 0) + LEVEL;
    setWorldPosition(arrives ? place : here.lerp(place, Math.max(maxDistance, 0) / distance));
    return arrives;
  }

  private double mirror(int axis) {
    return pose(Pose.SCALE + axis) < 0 ? -1 : 1;
  }

  private Matrix4d inverse(int slot) {
    Matrix4d inverse = Transforms.inverseWorld(tree, slot);
    if (!inverse.isFinite()) {
      throw new BadInput("a scale of zero leaves no way from world space to the node's own");
    }
    return inverse;
  }

  private static BadInput notFinite() {
    return new BadInput("a transform takes finite numbers, not NaN or infinity");
  }
}
