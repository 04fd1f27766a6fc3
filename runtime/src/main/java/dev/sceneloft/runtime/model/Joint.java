package dev.sceneloft.runtime.model;

import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.value.Vec3;
import java.io.Serializable;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A local transform in the form that clips blend in. */
public record Joint(Vector3fc position, Quaternionfc rotation, Vector3fc scale)
    implements Serializable {
  /** A matrix that shears is met as nearly as can be. */
  public static Joint of(Matrix4fc matrix) {
    return of(Pose.IDENTITY.fitting(new Matrix4d(matrix)));
  }

  public static Joint of(Pose pose) {
    return new Joint(
        new Vector3f().set(pose.position().toVector()),
        new Quaternionf().setFromNormalized(pose.orientation()),
        new Vector3f().set(pose.scale().toVector()));
  }

  public Joint towards(Joint other, float share) {
    return new Joint(
        position.lerp(other.position, share, new Vector3f()),
        rotation.slerp(other.rotation, share, new Quaternionf()),
        scale.lerp(other.scale, share, new Vector3f()));
  }

  public Matrix4f matrix() {
    return new Matrix4f().translationRotateScale(position, rotation, scale);
  }

  public Pose pose() {
    return new Pose(
        Vec3.of(new Vector3d(position)),
        Pose.anglesOf(new Matrix3d().set(rotation), Vec3.ZERO),
        Vec3.of(new Vector3d(scale)));
  }
}
