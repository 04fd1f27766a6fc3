package dev.sceneloft.runtime.physics.bullet;

import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Vector3f;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A rigid body. Each call crosses into native code, so keep what is asked often.
 *
 * @param <T> what it stands for, which rays and contacts report
 */
public final class BulletBody<T> {
  final T owner;
  final PhysicsRigidBody body;

  /** Held so that a weak cache keeps it for as long as this is used. */
  @SuppressWarnings("UnusedVariable")
  private final BulletShape shape;

  private BulletBody(T owner, BulletShape shape, PhysicsRigidBody body) {
    this.owner = owner;
    this.shape = shape;
    this.body = body;
    body.setUserObject(this);
  }

  public static <T> BulletBody<T> ofStatic(T owner, BulletShape shape) {
    return new BulletBody<>(owner, shape, new PhysicsRigidBody(shape.shape, 0));
  }

  public static <T> BulletBody<T> ofKinematic(T owner, BulletShape shape) {
    return new BulletBody<>(owner, shape, new KinematicBody(shape.shape));
  }

  /** It has no gravity until it is given its own. */
  public static <T> BulletBody<T> ofDynamic(
      T owner, BulletShape shape, double mass, boolean lockRotation) {
    PhysicsRigidBody body = new PhysicsRigidBody(shape.shape, (float) mass);
    body.setProtectGravity(true);
    body.setGravity(new Vector3f());
    body.setAngularFactor(lockRotation ? 0 : 1);
    // Bullet's own thresholds would put a slowly drifting body to sleep.
    body.setSleepingThresholds(0.02f, 0.02f);
    return new BulletBody<>(owner, shape, body);
  }

  /** A trigger pushes nothing. */
  public void setSurface(double friction, double restitution, boolean trigger) {
    body.setFriction((float) friction);
    body.setRestitution((float) restitution);
    body.setContactResponse(!trigger);
  }

  /** Sweeps a sphere along any step that is longer than the threshold; with 0, never. */
  public void setContinuous(double threshold, double radius) {
    body.setCcdMotionThreshold((float) threshold);
    body.setCcdSweptSphereRadius((float) radius);
  }

  /** Call it before the body is added. */
  public void setFilter(int group, int mask) {
    body.setCollisionGroup(group);
    body.setCollideWithGroups(mask);
  }

  /** Names the one body that it passes through, if any. */
  public void ignoreOnly(@Nullable BulletBody<T> other) {
    if (other == null ? body.countIgnored() > 0 : !body.ignores(other.body)) {
      body.setIgnoreList(
          Stream.ofNullable(other).map(each -> each.body).toArray(PhysicsCollisionObject[]::new));
    }
  }

  public Vector3d position() {
    return Convert.fromBullet(body.getPhysicsLocation(null));
  }

  public void setPosition(Vector3dc position) {
    body.setPhysicsLocation(Convert.toBullet(position));
  }

  public Quaterniond rotation() {
    return Convert.fromBullet(body.getPhysicsRotation(null));
  }

  public void setRotation(Quaterniondc rotation) {
    body.setPhysicsRotation(Convert.toBullet(rotation));
  }

  /** Says where a kinematic body's coming step starts, which gives it the speed to push with. */
  public void setPreviousPose(Vector3dc position, Quaterniondc rotation) {
    if (body instanceof KinematicBody kinematic) {
      kinematic.cameFrom(position, rotation);
    }
  }

  public Vector3d velocity() {
    return Convert.fromBullet(body.getLinearVelocity(null));
  }

  public void setVelocity(Vector3dc velocity) {
    body.setLinearVelocity(Convert.toBullet(velocity));
  }

  public Vector3d angularVelocity() {
    return Convert.fromBullet(body.getAngularVelocity(null));
  }

  public void setAngularVelocity(Vector3dc velocity) {
    body.setAngularVelocity(Convert.toBullet(velocity));
  }

  public void setGravity(Vector3dc gravity) {
    body.setGravity(Convert.toBullet(gravity));
  }

  public boolean isAwake() {
    return body.isActive();
  }

  public void wake() {
    body.activate();
  }
}
