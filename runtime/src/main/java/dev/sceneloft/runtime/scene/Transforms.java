package dev.sceneloft.runtime.scene;

import org.joml.Matrix4d;
import org.joml.Vector3d;

/** Composes local transforms into world ones. Nothing is cached, so nothing can be stale. */
public final class Transforms {
  private Transforms() {}

  public static Matrix4d local(NodeTable tree, int slot, Matrix4d into) {
    double pitch = tree.pose(slot, Pose.ROTATION);
    double yaw = tree.pose(slot, Pose.ROTATION + 1);
    double roll = tree.pose(slot, Pose.ROTATION + 2);
    if (pitch == 0 && roll == 0) {
      into.rotationY(yaw);
    } else {
      into.rotationYXZ(yaw, pitch, roll);
    }
    return into.scale(
            tree.pose(slot, Pose.SCALE),
            tree.pose(slot, Pose.SCALE + 1),
            tree.pose(slot, Pose.SCALE + 2))
        .setTranslation(tree.pose(slot, 0), tree.pose(slot, 1), tree.pose(slot, 2));
  }

  /** The node's local-to-world matrix; the identity for {@link NodeTable#NONE}. */
  public static Matrix4d world(NodeTable tree, int slot) {
    Matrix4d world = new Matrix4d();
    Matrix4d step = new Matrix4d();
    for (int at = slot; at != NodeTable.NONE; at = tree.parent(at)) {
      world.mulLocalAffine(local(tree, at, step));
    }
    return world;
  }

  public static Vector3d worldPosition(NodeTable tree, int slot) {
    Vector3d position = new Vector3d(tree.pose(slot, 0), tree.pose(slot, 1), tree.pose(slot, 2));
    Matrix4d step = new Matrix4d();
    for (int at = tree.parent(slot); at != NodeTable.NONE; at = tree.parent(at)) {
      local(tree, at, step).transformPosition(position);
    }
    return position;
  }

  /** The matrix from world space to a node's own; not finite if a scale above it is zero. */
  public static Matrix4d inverseWorld(NodeTable tree, int slot) {
    return world(tree, slot).invertAffine();
  }

  /** The local pose that keeps a node where it is under another parent. */
  public static Pose poseUnder(NodeTable tree, int slot, int parent) {
    Matrix4d local = inverseWorld(tree, parent).mulAffine(world(tree, slot));
    Pose pose = Pose.of(tree, slot);
    return local.isFinite() ? pose.fitting(local) : pose;
  }
}
