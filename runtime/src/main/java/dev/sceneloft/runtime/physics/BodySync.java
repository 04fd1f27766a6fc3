package dev.sceneloft.runtime.physics;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.physics.bullet.BulletBody;
import dev.sceneloft.runtime.physics.bullet.BulletShape;
import dev.sceneloft.runtime.physics.bullet.BulletWorld;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Node;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Keeps Bullet's copy of a body in step with what scripts and edits do to its node. */
final class BodySync {
  /** A body that a script moves farther than this in one step has been teleported, in metres. */
  private static final double TELEPORT_DISTANCE = 1;

  private final Physics physics;
  private final Body body;
  private final Node node;

  /** Not null once a model below its node has given it its shape. */
  private @Nullable ModelShape model;

  private Fields components;
  private boolean remote;
  private boolean modeIsStale;
  private List<Object> builtFrom = List.of();

  /** Whether it has been moved since Bullet last worked out its bounds. */
  private boolean boundsAreStale;

  private @Nullable Matrix4dc seen;
  private @Nullable Matrix4dc seenAbove;
  private @Nullable NodeData seenData;
  private Pose worldPose = Pose.IDENTITY;

  BodySync(Physics physics, Body body, Node node) {
    this.physics = physics;
    this.body = body;
    this.node = node;
    components = node.data().components();
  }

  /** True if that is a change. */
  boolean setRemote(boolean on) {
    boolean changed = on != remote;
    remote = on;
    modeIsStale |= changed;
    return changed;
  }

  void stepped() {
    boundsAreStale = false;
  }

  /** Physics has moved the node, and a script may put it back exactly where it was last seen. */
  void forgetPose() {
    seen = null;
  }

  /** Before a query. */
  void refreshBounds(BulletWorld<Body> world) {
    if (boundsAreStale && body.bullet != null) {
      world.refreshBounds(body.bullet);
    }
    boundsAreStale = false;
  }

  /**
   * As {@link #update}, which is left out if neither its data nor its parent's matrix has changed.
   */
  boolean updateIfChanged(BulletWorld<Body> world) {
    if (!node.isActive()) {
      return update(world);
    }
    Matrix4dc above = physics.parent.toWorld(node);
    if (body.bullet != null
        && node.data().equals(seenData)
        && seenAbove != null
        && above.equals(seenAbove, 0)) {
      return false;
    }
    boolean wakesOthers = update(world);
    seenData = node.data();
    seenAbove = above;
    return wakesOthers;
  }

  /** Makes Bullet's body match the node. True if that may have taken the support from others. */
  boolean update(BulletWorld<Body> world) {
    seenData = null;
    // A ray or a contact would give a ghost's nodes away.
    if (!node.isActive() || node.isGhost()) {
      return remove(world);
    }
    Matrix4d matrix = node.worldMatrix();
    if (!(matrix.getTranslation(new Vector3d()).length() < Body.MAX_MAGNITUDE)
        || !matrix.isFinite()) {
      return remove(world);
    }
    boolean moved = !matrix.equals(seen);
    if (moved) {
      seen = matrix;
      worldPose = new Pose(Vec3.ZERO, Vec3.ZERO, node.scale()).fitting(matrix);
    }
    boolean edited = modeIsStale || !node.data().components().equals(components);
    if (edited) {
      readSettings(world);
    }
    boolean fresh = body.bullet == null;
    if (moved || edited || fresh || (model != null && model.isStale())) {
      body.collider = collider(edited || fresh);
    }
    if (List.of().equals(body.collider.pieces())) {
      return remove(world);
    }
    RigidBody settings = body.settings;
    List<Object> recipe =
        List.of(
            body.collider,
            node.layer(),
            settings.mass(),
            settings.friction(),
            settings.restitution(),
            settings.trigger(),
            settings.lockRotation());
    // Made anew, a teleported body has no speed to fling others with.
    boolean teleported =
        moved
            && !body.isDynamic()
            && body.worldVelocity().lengthSquared() == 0
            && worldPose.position().toVector().distance(body.pose.position) > TELEPORT_DISTANCE;
    if (fresh || moved) {
      takePose(fresh || teleported);
    }
    if (fresh || teleported || !recipe.equals(builtFrom)) {
      builtFrom = recipe;
      build(world);
      return !fresh;
    }
    return moved && settings.mode() == RigidBody.Mode.STATIC;
  }

  private void readSettings(BulletWorld<Body> world) {
    modeIsStale = false;
    components = node.data().components();
    RigidBody next = requireNonNull(physics.solids.bodyOf(components));
    if (remote && next.mode() == RigidBody.Mode.DYNAMIC) {
      next =
          RigidBody.TYPE.read(
              components.fields(RigidBody.TYPE.name()).with("mode", Value.of("kinematic")));
    }
    if (next.mode() != body.settings.mode()) {
      remove(world);
    }
    body.settings = next;
  }

  /** {@code search} says to look for a model below its node, if none has been found yet. */
  private Collider collider(boolean search) {
    NodeTable tree = node.world().table();
    if (!ModelParts.areWanted(body.settings, components, physics.solids)) {
      model = null;
    } else if (model == null && search && ModelParts.lieBelow(tree, tree.slotOf(node.path()))) {
      model = new ModelShape(node, physics.solids, () -> physics.markStale(body));
    }
    return model == null
        ? Collider.of(body.settings, components, worldPose.scale(), physics.solids)
        : model.collider(body.settings, worldPose.scale());
  }

  /** A dynamic body lives in world space: it follows a script's write, and not its parent. */
  private void takePose(boolean fresh) {
    BodyPose pose = body.pose;
    boolean locked = body.settings.lockRotation();
    boolean all = fresh || !body.isDynamic();
    boolean placed = pose.takeChange(Pose.POSITION) || all;
    boolean turned = pose.takeChange(Pose.ROTATION) || all || locked;
    if (placed) {
      pose.position.set(worldPose.position().toVector());
    }
    if (turned) {
      pose.rotation.setFromNormalized(worldPose.orientation());
    }
    if (placed && (fresh || body.isDynamic())) {
      pose.previousPosition.set(pose.position);
    }
    if (turned && (fresh || body.isDynamic())) {
      pose.previousRotation.set(pose.rotation);
    }
    BulletBody<Body> bullet = body.bullet;
    if (bullet != null && placed) {
      bullet.setPosition(pose.position);
    }
    if (bullet != null && turned) {
      bullet.setRotation(pose.rotation);
    }
    if (bullet != null && (placed || (turned && !locked))) {
      boundsAreStale = true;
      bullet.wake();
    }
  }

  private void build(BulletWorld<Body> world) {
    RigidBody settings = body.settings;
    Vector3d spin =
        body.bullet != null && body.isDynamic() && !settings.lockRotation()
            ? body.bullet.angularVelocity()
            : new Vector3d();
    remove(world);
    ProjectSettings project = node.world().project().settings();
    body.layerBit = project.layerBit(node.layer());
    body.collidesWith = project.collisionMask(node.layer());
    body.radius = body.collider.innerRadius();
    BulletShape shape =
        physics.shapes.of(
            body.collider, settings.mode() != RigidBody.Mode.STATIC || settings.trigger());
    BulletBody<Body> made =
        switch (settings.mode()) {
          case STATIC -> BulletBody.ofStatic(body, shape);
          case KINEMATIC -> BulletBody.ofKinematic(body, shape);
          case DYNAMIC ->
              BulletBody.ofDynamic(body, shape, settings.mass(), settings.lockRotation());
        };
    made.setSurface(settings.friction(), settings.restitution(), settings.trigger());
    made.setPosition(body.pose.position);
    made.setRotation(body.pose.rotation);
    made.setFilter(body.layerBit, body.collidesWith);
    if (body.isDynamic()) {
      body.gravity.zero();
      made.setContinuous(settings.trigger() ? 0 : body.radius, 0.8 * body.radius);
      made.setAngularVelocity(spin);
      made.setVelocity(body.worldVelocity());
    }
    world.add(made);
    body.bullet = made;
  }

  /** False if it was not in the world. */
  private boolean remove(BulletWorld<Body> world) {
    if (body.bullet == null) {
      return false;
    }
    body.cacheVelocity();
    world.remove(body.bullet);
    body.bullet = null;
    return true;
  }
}
