package dev.sceneloft.runtime.physics;

import static java.util.Objects.requireNonNull;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Vector3f;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Directions;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.World;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One node's body. It keeps Bullet's copy in step with the node, and the node with Bullet's. */
public final class Body {
  /** Bullet works in floats, which overflow beyond this. */
  private static final double MAX_MAGNITUDE = 1e9;

  /** A body that a script moves farther than this in one step has been put there, in metres. */
  private static final double LEAP = 1;

  final Node node;

  RigidBody settings;
  Collider collider;

  /** That of the largest sphere inside it. */
  double radius;

  @Nullable PhysicsRigidBody bullet;
  int layerBit;
  int collidesWith;

  /** The world pose after the last step, and before it. */
  final Vector3d position = new Vector3d();

  final Quaterniond rotation = new Quaterniond();
  final Vector3d previousPosition = new Vector3d();
  private final Quaterniond previousRotation = new Quaterniond();

  /** How fast scripts moved it in the last step. */
  final Vector3d lastMotion = new Vector3d();

  /** The velocity of the platform that it last stood on. */
  private final Vector3d carried = new Vector3d();

  /** Its velocity, kept here because each question to Bullet is slow. */
  private final Vector3d heldVelocity = new Vector3d();

  /** Whether Bullet has changed that velocity, and has not been asked for it yet. */
  private boolean velocityIsOld;

  /** How far Bullet moved it in the last step. */
  private double lastTravel;

  /** The dynamic body that it is fixed to as a descendant, and which it therefore cannot push. */
  private @Nullable Body holder;

  /** Whether it has been moved since Bullet last worked out its bounds. */
  private boolean displaced;

  private final Physics physics;

  /** Not null once a model below its node has given it its shape. */
  private @Nullable ModelShape assembly;

  private Fields components;
  private boolean puppet;
  private boolean modeIsStale;
  private List<Object> builtFrom = List.of();

  /** The local pose that this class last gave the node. Any other is a script's doing. */
  private final double[] written = new double[Pose.SCALE];

  private @Nullable Matrix4dc seen;
  private @Nullable Matrix4dc seenAbove;
  private @Nullable NodeData seenData;
  private Pose world = Pose.IDENTITY;
  private final Vector3d pull = new Vector3d();

  Body(Physics physics, Node node) {
    this.physics = physics;
    this.node = node;
    components = node.data().components();
    settings = requireNonNull(RigidBody.of(components));
    collider = Collider.of(settings, components, Vec3.ONE, physics.solids);
  }

  /** Its velocity. On a moving platform, that is relative to the platform. */
  public Vector3d velocity() {
    physics.catchUp();
    return trueVelocity().sub(carried);
  }

  /** Sets a dynamic body going, or makes a kinematic one move at a steady pace. */
  public void setVelocity(Vector3dc velocity) {
    if (!(velocity.length() < MAX_MAGNITUDE)) {
      throw new BadInput("a velocity must be finite");
    }
    node.world().checkUnrestricted();
    physics.catchUp();
    setTrueVelocity(velocity.add(carried, new Vector3d()));
  }

  /** A puppet is moved from elsewhere, so a dynamic one is kinematic for as long. */
  public void setPuppet(boolean on) {
    if (on != puppet) {
      puppet = on;
      modeIsStale = true;
      setTrueVelocity(new Vector3d());
      physics.touch(this);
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

  boolean meets(Body other) {
    return (collidesWith & other.layerBit) != 0 && !other.equals(holder) && !equals(other.holder);
  }

  Vector3d trueVelocity() {
    if (velocityIsOld && bullet != null) {
      heldVelocity.set(Bullet.fromBullet(bullet.getLinearVelocity(null)));
    }
    velocityIsOld = false;
    return new Vector3d(heldVelocity);
  }

  /** How fast a point of a body that scripts move went in the last step. */
  Vector3d velocityAt(Vector3dc point) {
    if (isDynamic()) {
      return new Vector3d();
    }
    Vector3d local = previousRotation.transformInverse(point.sub(previousPosition, new Vector3d()));
    return rotation.transform(local).add(position).sub(point).div(World.STEP);
  }

  /**
   * Before a step: notes how scripts have moved it, so that it pushes and carries others. True if
   * it may carry, or is being carried.
   */
  boolean noteMotion() {
    if (isDynamic()) {
      return carried.lengthSquared() > 0;
    }
    lastMotion.set(velocityAt(position));
    boolean moved = !(position.equals(previousPosition) && rotation.equals(previousRotation));
    if (bullet instanceof KinematicBody kinematic && moved) {
      kinematic.cameFrom(previousPosition, previousRotation);
    }
    return moved;
  }

  /** Takes on a platform's motion along the ground at once, where friction would let it slip. */
  void ride(Body ground) {
    if (ground.isDynamic() && carried.lengthSquared() == 0) {
      return;
    }
    Vector3d motion = Directions.level(ground.velocityAt(position), up());
    if (motion.distanceSquared(carried) > 1e-12) {
      setTrueVelocity(trueVelocity().add(motion).sub(carried));
      carried.set(motion);
    }
  }

  /**
   * As {@link #sync}, which is left out if neither its data nor its parent's matrix has changed.
   */
  boolean syncIfChanged(PhysicsSpace space) {
    if (!node.isActive()) {
      return sync(space);
    }
    Matrix4dc above = physics.parent.toWorld(node);
    if (bullet != null
        && node.data().equals(seenData)
        && seenAbove != null
        && above.equals(seenAbove, 0)) {
      return false;
    }
    boolean unsettling = sync(space);
    seenData = node.data();
    seenAbove = above;
    return unsettling;
  }

  /** Makes Bullet's body match the node. True if that may have taken the support from others. */
  boolean sync(PhysicsSpace space) {
    seenData = null;
    // A ray or a contact would give a ghost's nodes away.
    if (!node.isActive() || node.isGhost()) {
      return leave(space);
    }
    Matrix4d matrix = node.worldMatrix();
    if (!(matrix.getTranslation(new Vector3d()).length() < MAX_MAGNITUDE) || !matrix.isFinite()) {
      return leave(space);
    }
    boolean moved = !matrix.equals(seen);
    if (moved) {
      seen = matrix;
      world = new Pose(Vec3.ZERO, Vec3.ZERO, node.scale()).fitting(matrix);
    }
    boolean edited = modeIsStale || !node.data().components().equals(components);
    if (edited) {
      modeIsStale = false;
      components = node.data().components();
      RigidBody next = requireNonNull(RigidBody.of(components));
      if (puppet && next.mode() == RigidBody.Mode.DYNAMIC) {
        next =
            RigidBody.TYPE.read(
                components.fields(RigidBody.TYPE.name()).with("mode", Value.of("kinematic")));
      }
      if (next.mode() != settings.mode()) {
        leave(space);
      }
      settings = next;
    }
    if (moved || edited || bullet == null || (assembly != null && assembly.isStale())) {
      collider = shape(edited || bullet == null);
    }
    if (List.of().equals(collider.pieces())) {
      return leave(space);
    }
    List<Object> recipe =
        List.of(
            collider,
            node.layer(),
            settings.mass(),
            settings.friction(),
            settings.restitution(),
            settings.trigger(),
            settings.lockRotation());
    boolean fresh = bullet == null;
    // Made anew, a body that has leapt has no speed to fling others with.
    boolean leapt =
        moved
            && !isDynamic()
            && heldVelocity.lengthSquared() == 0
            && world.position().toVector().distance(position) > LEAP;
    if (fresh || moved) {
      takePose(fresh || leapt);
    }
    if (fresh || leapt || !recipe.equals(builtFrom)) {
      builtFrom = recipe;
      radius = collider.innerRadius();
      build(space);
      return !fresh;
    }
    return moved && settings.mode() == RigidBody.Mode.STATIC;
  }

  /** {@code search} says to look for a model below its node, if none has been found yet. */
  private Collider shape(boolean search) {
    NodeTable tree = node.world().table();
    if (!ModelParts.areWanted(settings, components)) {
      assembly = null;
    } else if (assembly == null && search && ModelParts.lieBelow(tree, tree.slotOf(node.path()))) {
      assembly = new ModelShape(node, physics.solids, () -> physics.touch(this));
    }
    return assembly == null
        ? Collider.of(settings, components, world.scale(), physics.solids)
        : assembly.collider(settings, world.scale());
  }

  /** Before a step: gravity for a dynamic body, and its steady pace for a kinematic one. */
  void prepare() {
    if (settings.mode() == RigidBody.Mode.KINEMATIC
        && heldVelocity.lengthSquared() > 0
        && node.isActive()) {
      node.setWorldPosition(node.worldPosition().fma(World.STEP, heldVelocity));
    } else if (bullet != null && isDynamic()) {
      Vector3d gravity = settings.gravity() ? physics.gravityAt(position) : new Vector3d();
      if (gravity.distance(pull) > 1e-3) {
        bullet.setGravity(Bullet.toBullet(pull.set(gravity)));
        bullet.activate();
      }
    }
  }

  /** Bullet finds a moved body by its old bounds until the next step, unless it is added again. */
  void refreshBounds(PhysicsSpace space) {
    if (displaced && bullet != null) {
      space.removeCollisionObject(bullet);
      space.addCollisionObject(bullet);
    }
    displaced = false;
  }

  /** Keeps it from colliding with the nearest dynamic body above it, which would fly off on it. */
  void findHolder() {
    holder = null;
    for (Node above = isDynamic() || bullet == null ? null : node.parent();
        above != null && holder == null;
        above = above.parent()) {
      Body body = physics.bodyOf(above);
      holder = body != null && body.isDynamic() ? body : null;
    }
    PhysicsRigidBody other = holder == null ? null : holder.bullet;
    if (bullet != null
        && !isDynamic()
        && (other == null ? bullet.countIgnored() > 0 : !bullet.ignores(other))) {
      bullet.setIgnoreList(Stream.ofNullable(other).toArray(PhysicsCollisionObject[]::new));
    }
  }

  /** False where it is not worth asking Bullet for the velocity, to look ahead for an impact. */
  boolean mayBeFast() {
    return isDynamic() && !settings.trigger() && !(velocityIsOld && lastTravel < radius / 2);
  }

  /** After a step. */
  void collect() {
    displaced = false;
    previousPosition.set(position);
    previousRotation.set(rotation);
    if (bullet != null && isDynamic()) {
      boolean awake = bullet.isActive();
      Vector3d next = awake ? Bullet.fromBullet(bullet.getPhysicsLocation(null)) : position;
      heldVelocity.zero();
      velocityIsOld = awake;
      lastTravel = next.distance(position);
      if (awake && next.isFinite()) {
        position.set(next);
        rotation.set(Bullet.fromBullet(bullet.getPhysicsRotation(null)));
      }
      if (awake
          || physics
                  .parent
                  .toWorld(node)
                  .transformPosition(node.position().toVector())
                  .distanceSquared(position)
              > 1e-12) {
        show(1);
      }
    }
  }

  /** Puts the node a fraction of the way through the last step. */
  void show(double fraction) {
    node.setWorldPose(
        physics.parent.fromWorld(node),
        previousPosition.lerp(position, fraction, new Vector3d()),
        settings.lockRotation()
            ? null
            : fraction == 1
                ? rotation
                : previousRotation.slerp(rotation, fraction, new Quaterniond()));
    noteWritten(Pose.POSITION);
    noteWritten(Pose.ROTATION);
    // A script may put it back exactly where it was last seen.
    seen = null;
  }

  /** Notes three channels of the node's pose, and says whether they had changed. */
  private boolean noteWritten(int first) {
    boolean changed = false;
    for (int channel = first; channel < first + 3; channel++) {
      changed |= written[channel] != node.pose(channel);
      written[channel] = node.pose(channel);
    }
    return changed;
  }

  boolean leave(PhysicsSpace space) {
    if (bullet == null) {
      return false;
    }
    heldVelocity.set(trueVelocity());
    space.removeCollisionObject(bullet);
    bullet.clearIgnoreList();
    bullet = null;
    return true;
  }

  /** A dynamic body lives in world space: it follows a script's write, and not its parent. */
  private void takePose(boolean fresh) {
    boolean all = fresh || !isDynamic();
    boolean placed = noteWritten(Pose.POSITION) || all;
    boolean turned = noteWritten(Pose.ROTATION) || all || settings.lockRotation();
    if (placed) {
      position.set(world.position().toVector());
    }
    if (turned) {
      rotation.setFromNormalized(world.orientation());
    }
    if (placed && (fresh || isDynamic())) {
      previousPosition.set(position);
    }
    if (turned && (fresh || isDynamic())) {
      previousRotation.set(rotation);
    }
    if (bullet != null && placed) {
      bullet.setPhysicsLocation(Bullet.toBullet(position));
    }
    if (bullet != null && turned) {
      bullet.setPhysicsRotation(Bullet.toBullet(rotation));
    }
    if (bullet != null && (placed || (turned && !settings.lockRotation()))) {
      displaced = true;
      bullet.activate();
    }
  }

  private void build(PhysicsSpace space) {
    Vector3f spin =
        bullet != null && isDynamic() && !settings.lockRotation()
            ? bullet.getAngularVelocity(null)
            : new Vector3f();
    leave(space);
    ProjectSettings project = node.world().project().settings();
    layerBit = project.layerBit(node.layer());
    collidesWith = project.collisionMask(node.layer());
    boolean solid = settings.mode() != RigidBody.Mode.STATIC || settings.trigger();
    PhysicsRigidBody made = Bullet.bodyOf(settings, physics.shapeOf(collider, solid), radius);
    made.setUserObject(this);
    made.setPhysicsLocation(Bullet.toBullet(position));
    made.setPhysicsRotation(Bullet.toBullet(rotation));
    made.setCollisionGroup(layerBit);
    made.setCollideWithGroups(collidesWith);
    if (isDynamic()) {
      made.setGravity(Bullet.toBullet(pull.zero()));
      made.setAngularVelocity(spin);
      made.setLinearVelocity(Bullet.toBullet(heldVelocity));
    }
    space.addCollisionObject(made);
    bullet = made;
  }

  private void setTrueVelocity(Vector3dc velocity) {
    heldVelocity.set(velocity);
    velocityIsOld = false;
    if (bullet != null && isDynamic()) {
      bullet.setLinearVelocity(Bullet.toBullet(velocity));
      bullet.activate();
    }
  }
}
