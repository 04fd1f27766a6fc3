package dev.sceneloft.runtime.physics;

import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.World;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Where a body is in the world, before and after the last step, and what its node was last told.
 */
final class BodyPose {
  final Vector3d position = new Vector3d();
  final Quaterniond rotation = new Quaterniond();
  final Vector3d previousPosition = new Vector3d();
  final Quaterniond previousRotation = new Quaterniond();

  private final Node node;

  /** The local pose that physics last gave the node. Any other is a script's doing. */
  private final double[] written = new double[Pose.SCALE];

  BodyPose(Node node) {
    this.node = node;
  }

  void beginStep() {
    previousPosition.set(position);
    previousRotation.set(rotation);
  }

  boolean hasMoved() {
    return !(position.equals(previousPosition) && rotation.equals(previousRotation));
  }

  /** How fast a point of the body went in the last step. */
  Vector3d velocityAt(Vector3dc point) {
    Vector3d local = previousRotation.transformInverse(point.sub(previousPosition, new Vector3d()));
    return rotation.transform(local).add(position).sub(point).div(World.STEP);
  }

  /** Puts the node a fraction of the way through the last step. */
  void writeToNode(Matrix4dc toParent, double fraction, boolean withRotation) {
    node.setWorldPose(
        toParent,
        previousPosition.lerp(position, fraction, new Vector3d()),
        !withRotation
            ? null
            : fraction == 1
                ? rotation
                : previousRotation.slerp(rotation, fraction, new Quaterniond()));
    takeChange(Pose.POSITION);
    takeChange(Pose.ROTATION);
  }

  /** Notes three channels of the node's pose, and says whether they had changed. */
  boolean takeChange(int first) {
    boolean changed = false;
    for (int channel = first; channel < first + 3; channel++) {
      changed |= written[channel] != node.pose(channel);
      written[channel] = node.pose(channel);
    }
    return changed;
  }
}
