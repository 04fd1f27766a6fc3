package dev.sceneloft.runtime.physics.bullet;

import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Between JOML's types and Bullet's. */
final class Convert {
  private Convert() {}

  static Vector3f toBullet(Vector3dc vector) {
    return new Vector3f((float) vector.x(), (float) vector.y(), (float) vector.z());
  }

  static Quaternion toBullet(Quaterniondc turn) {
    return new Quaternion((float) turn.x(), (float) turn.y(), (float) turn.z(), (float) turn.w());
  }

  static Vector3d fromBullet(Vector3f vector) {
    return new Vector3d(vector.x, vector.y, vector.z);
  }

  static Quaterniond fromBullet(Quaternion turn) {
    return new Quaterniond(turn.getX(), turn.getY(), turn.getZ(), turn.getW()).normalize();
  }
}
