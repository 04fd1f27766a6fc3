package dev.sceneloft.runtime.physics;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.physics.bullet.BulletBody;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Directions;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One node's body: how it moves from step to step. {@link BodySync} follows its node's edits. */
public final class Body {
  /** Bullet works in floats, which overflow beyond this. */
  static final double MAX_MAGNITUDE = 1e9;

  final Node node;
  final BodyPose pose;
  final BodySync sync;
  RigidBody settings;
  Collider collider;

  /** That of the largest sphere inside it. */
  double radius;

  /** Null while it is out of the simulation. */
  @Nullable BulletBody<Body> bullet;

  int layerBit;
  int collidesWith;

  /** How fast scripts moved it in the last step. */
  final Vector3d lastMotion = new Vector3d();

  /** The gravity that Bullet has been told of. */
  final Vector3d gravity = new Vector3d();

  private final Physics physics;

  /** The velocity of the platform that it last stood on. */
  private final Vector3d platformVelocity = new Vector3d();

  /** Its velocity, kept here because each question to Bullet is slow. */
  private final Vector3d cachedVelocity = new Vector3d();

  /** Whether Bullet has changed that velocity, and has not been asked for it yet. */
  private boolean velocityIsStale;

  /** How far Bullet moved it in the last step. */
  private double lastTravel;

  /** The dynamic body that it is fixed to as a descendant, and which it therefore cannot push. */
  private @Nullable Body holder;

  Body(Physics physics, Node node) {
    this.physics = physics;
    this.node = node;
    Fields components = node.data().components();
    settings = requireNonNull(physics.solids.bodyOf(components));
    collider = Collider.of(settings, components, Vec3.ONE, physics.solids);
    pose = new BodyPose(node);
    sync = new BodySync(physics, this, node);
  }

  /** Its velocity. On a moving platform, that is relative to the platform. */
  public Vector3d velocity() {
    physics.catchUp();
    return worldVelocity().sub(platformVelocity);
  }

  /** Sets a dynamic body going, or makes a kinematic one move at a steady pace. */
  public void setVelocity(Vector3dc velocity) {
    if (!(velocity.length() < MAX_MAGNITUDE)) {
      throw new BadInput("a velocity must be finite");
    }
    node.world().checkUnrestricted();
    physics.catchUp();
    setWorldVelocity(velocity.add(platformVelocity, new Vector3d()));
  }

  /**
   * Says that it is moved from elsewhere, as by a server. A dynamic one is kinematic for as long.
   */
  public void setRemote(boolean on) {
    if (sync.setRemote(on)) {
      setWorldVelocity(new Vector3d());
      physics.markStale(this);
    }
  }

  /** Whether it stands on something no steeper than about 53 degrees. */
  public boolean isGrounded() {
    return physics.groundOf(this) != null;
  }

  /** The direction against gravity; +Y where there is none. */
  public Vector3d up() {
    return upAt(node.worldPosition());
  }

  Vector3d upAt(Vector3dc place) {
    Vector3d up = Directions.unit(physics.gravityAt(place).negate());
    return up.lengthSquared() == 0 ? up.set(0, 1, 0) : up;
  }

  boolean isDynamic() {
    return settings.mode() == RigidBody.Mode.DYNAMIC;
  }

  boolean collidesWith(Body other) {
    return (collidesWith & other.layerBit) != 0 && !other.equals(holder) && !equals(other.holder);
  }

  Vector3d worldVelocity() {
    cacheVelocity();
    return new Vector3d(cachedVelocity);
  }

  void cacheVelocity() {
    if (velocityIsStale && bullet != null) {
      cachedVelocity.set(bullet.velocity());
    }
    velocityIsStale = false;
  }

  /** Before a step: gravity for a dynamic body, and its steady pace for a kinematic one. */
  void prepare() {
    if (settings.mode() == RigidBody.Mode.KINEMATIC
        && cachedVelocity.lengthSquared() > 0
        && node.isActive()) {
      node.setWorldPosition(node.worldPosition().fma(World.STEP, cachedVelocity));
    } else if (bullet != null && isDynamic()) {
      Vector3d pull = settings.gravity() ? physics.gravityAt(pose.position) : new Vector3d();
      if (pull.distance(gravity) > 1e-3) {
        bullet.setGravity(gravity.set(pull));
        bullet.wake();
      }
    }
  }

  /**
   * Before a step: notes how scripts have moved it, so that it pushes and carries others. True if
   * it may carry, or is being carried.
   */
  boolean noteMotion() {
    if (isDynamic()) {
      return platformVelocity.lengthSquared() > 0;
    }
    lastMotion.set(pose.velocityAt(pose.position));
    boolean moved = pose.hasMoved();
    if (bullet != null && moved) {
      bullet.setPreviousPose(pose.previousPosition, pose.previousRotation);
    }
    return moved;
  }

  /** Takes on a platform's motion along the ground at once, where friction would let it slip. */
  void ride(Body ground) {
    if (ground.isDynamic() && platformVelocity.lengthSquared() == 0) {
      return;
    }
    Vector3d motion =
        Directions.level(
            ground.isDynamic() ? new Vector3d() : ground.pose.velocityAt(pose.position), up());
    if (motion.distanceSquared(platformVelocity) > 1e-12) {
      setWorldVelocity(worldVelocity().add(motion).sub(platformVelocity));
      platformVelocity.set(motion);
    }
  }

  /** Keeps it from colliding with the nearest dynamic body above it, which would fly off on it. */
  void findHolder() {
    holder = null;
    if (bullet == null || isDynamic()) {
      return;
    }
    for (Node above = node.parent(); above != null && holder == null; above = above.parent()) {
      Body body = physics.bodyOf(above);
      holder = body != null && body.isDynamic() ? body : null;
    }
    bullet.ignoreOnly(holder == null ? null : holder.bullet);
  }

  /** False where it is not worth asking Bullet for the velocity, to look ahead for an impact. */
  boolean mayBeFast() {
    return isDynamic() && !settings.trigger() && !(velocityIsStale && lastTravel < radius / 2);
  }

  /** After a step: takes Bullet's result, and moves the node. */
  void collect() {
    sync.stepped();
    pose.beginStep();
    if (bullet != null && isDynamic()) {
      boolean awake = bullet.isAwake();
      Vector3d next = awake ? bullet.position() : pose.position;
      cachedVelocity.zero();
      velocityIsStale = awake;
      lastTravel = next.distance(pose.position);
      if (awake && next.isFinite()) {
        pose.position.set(next);
        pose.rotation.set(bullet.rotation());
      }
      if (awake
          || physics
                  .parent
                  .toWorld(node)
                  .transformPosition(node.position().toVector())
                  .distanceSquared(pose.position)
              > 1e-12) {
        interpolate(1);
      }
    }
  }

  /** Puts the node a fraction of the way through the last step. */
  void interpolate(double fraction) {
    pose.writeToNode(physics.parent.fromWorld(node), fraction, !settings.lockRotation());
    sync.forgetPose();
  }

  private void setWorldVelocity(Vector3dc velocity) {
    cachedVelocity.set(velocity);
    velocityIsStale = false;
    if (bullet != null && isDynamic()) {
      bullet.setVelocity(velocity);
      bullet.wake();
    }
  }
}
