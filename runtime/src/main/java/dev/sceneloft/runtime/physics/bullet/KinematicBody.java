package dev.sceneloft.runtime.physics.bullet;

import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Quaternion;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;

/** Bullet's copy of a body that scripts move. */
final class KinematicBody extends PhysicsRigidBody {
  /** Bullet's solver weighs a kinematic body by its mass, so it gets one that nothing can shift. */
  private static final float IMMOVABLE = 1e12f;

  KinematicBody(CollisionShape shape) {
    super(shape, IMMOVABLE);
    setKinematic(true);
  }

  /**
   * Says where the coming step starts. Bullet works out the body's speed from its pose before the
   * latest write alone, and placing a body takes two writes.
   */
  void cameFrom(Vector3dc position, Quaterniondc rotation) {
    Quaternion now = getPhysicsRotation(null);
    setLocationAndBasis(Convert.toBullet(position), Convert.toBullet(rotation).toRotationMatrix());
    setPhysicsRotation(now);
  }
}
