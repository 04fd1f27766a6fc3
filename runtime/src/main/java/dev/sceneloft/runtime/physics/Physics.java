package dev.sceneloft.runtime.physics;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.physics.bullet.BulletWorld;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Behaviour;
import dev.sceneloft.runtime.world.Directions;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.Simulation;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.runtime.world.WorldSystem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The bodies of one World. */
public final class Physics implements Simulation {
  /** The system that puts nodes between their bodies' last two steps. */
  public static final String INTERPOLATION = "physics interpolation";

  /** No ray is longer than this, in metres. */
  private static final double MAX_RAY_LENGTH = 10_000;

  final Solids solids;
  final ParentSpace parent = new ParentSpace();

  final Shapes shapes = new Shapes();

  private final Map<Node, Body> bodies = new HashMap<>();

  /** The same bodies, in the order of their coming. A step goes through them several times. */
  private final List<Body> inOrder = new ArrayList<>();

  private final List<Node> gravitySources = new ArrayList<>();

  /** Bodies whose nodes have changed since Bullet last heard of them. */
  private final Set<Body> stale = new LinkedHashSet<>();

  /** Bodies that may have been moved since the last step or ray. */
  private final Set<Body> moved = new LinkedHashSet<>();

  private Vec3 gravity = Vec3.ZERO;
  private @Nullable Running running;
  private boolean writing;
  private boolean wakeAll;

  /** Whether nodes were last put between two steps. */
  private boolean between;

  private record Running(BulletWorld<Body> space, Contacts contacts) {}

  public Physics(AssetCache assetCache) {
    solids = new Solids(assetCache);
  }

  @Override
  public boolean appliesTo(NodeData node) {
    Fields components = node.components();
    return components.has(RigidBody.TYPE.name())
        || components.has(Collidable.TYPE.name())
        || solids.isSolidByDefault(components)
        || components.has(GravitySource.TYPE.name());
  }

  @Override
  public List<Behaviour> create(Node node) {

    if (node.component(GravitySource.TYPE) != null) {
      gravitySources.add(node);
    }
    if (solids.bodyOf(node.data().components()) != null) {
      Body body = new Body(this, node);
      bodies.put(node, body);
      inOrder.add(body);
      stale.add(body);
      Runnable mark = () -> stale.add(body);
      node.watch(() -> {
        if (!writing) {
          node.world().effect(mark);
        }
      });
    }
    return List.of();
  }

  public @Nullable Body bodyOf(Node node) {
    return bodies.get(node);
  }

  /** Whether Bullet has been started for this World. */
  public boolean isRunning() {
    return running != null;
  }

  /** The nearest body on a ray that passes a test. Triggers are never hit. */
  public @Nullable RayHit raycast(
      Vector3dc origin, Vector3dc direction, double distance, Predicate<Node> test) {
    catchUp();
    if (running != null) {
      for (Body body : moved) {
        body.sync.refreshBounds(running.space());
      }
    }
    moved.clear();
    Vector3d unit = Directions.unit(new Vector3d(direction));
    Vector3d end = unit.mul(Math.min(distance, MAX_RAY_LENGTH)).add(origin);
    if (running == null || !(distance > 0) || !(end.length() < Float.MAX_VALUE)) {
      return null;
    }
    return Rays.along(running.space(), origin, end)
        .filter(hit -> !hit.body().settings.trigger() && test.test(hit.node()))
        .findFirst()
        .orElse(null);
  }

  @Override
  public List<WorldSystem> attach(World world) {
    gravity = world.project().settings().gravity();
    return List.of(
        new WorldSystem("physics", WorldSystem.Point.FIXED_STEP, this::step),
        new WorldSystem(
            INTERPOLATION, WorldSystem.Point.POST_UPDATE, () -> interpolate(world.stepFraction())));
  }

  private void step() {
    if (bodies.isEmpty()) {
      return;
    }
    gravitySources.removeIf(centre -> !centre.isValid());
    Running now = start();
    syncAll(now.space());
    inOrder.forEach(Body::prepare);
    catchUp();
    moved.clear();
    boolean carrying = false;
    for (Body body : inOrder) {
      body.findHolder();
      ContinuousCollision.approach(body, now.space());
      carrying |= body.noteMotion();
      if (wakeAll && body.bullet != null && body.isDynamic()) {
        body.bullet.wake();
      }
    }
    wakeAll = false;
    if (carrying) {
      now.contacts()
          .grounds()
          .forEach((body, ground) -> {
            if (body.bullet != null && ground.bullet != null) {
              body.ride(ground);
            }
          });
    }
    now.space().step(World.STEP);
    write(Body::collect);
    now.contacts().update(inOrder).run();
  }

  private void interpolate(double fraction) {
    boolean wasBetween = between;
    between = fraction < 1;
    if (between || wasBetween) {
      catchUp();
      write(body -> {
        if (body.bullet != null && body.isDynamic() && body.bullet.isAwake()) {
          body.interpolate(fraction);
        }
      });
    }
  }

  void markStale(Body body) {
    stale.add(body);
  }

  /** Tells Bullet what scripts have done, so that a query sees it. */
  void catchUp() {
    if (stale.isEmpty()) {
      return;
    }
    for (Body body : stale) {
      wakeAll |= body.sync.update(start().space());
    }
    moved.addAll(stale);
    stale.clear();
  }

  @Nullable Body groundOf(Body body) {
    return running == null ? null : running.contacts().groundOf(body);
  }

  Vector3d gravityAt(Vector3dc point) {
    Vector3d pull = gravity.toVector();
    double nearest = Double.POSITIVE_INFINITY;
    for (Node centre : gravitySources) {
      if (centre.isActive()) {
        GravitySource source = requireNonNull(centre.component(GravitySource.TYPE));
        Vector3d towards = centre.worldPosition().sub(point);
        double distance = towards.length();
        if (distance > 0 && distance <= source.radius() && distance < nearest) {
          nearest = distance;
          pull = towards.mul(source.strength() / distance);
        }
      }
    }
    return pull;
  }

  /** A node does not hear that an ancestor has moved, so every body is looked at. */
  private void syncAll(BulletWorld<Body> space) {
    parent.forget();
    inOrder.removeIf(body -> {
      boolean touched = !stale.isEmpty() && stale.contains(body);
      wakeAll |= touched ? body.sync.update(space) : body.sync.updateIfChanged(space);
      return !body.node.isValid() && bodies.remove(body.node, body);
    });
    stale.clear();
  }

  private Running start() {
    if (running == null) {
      BulletWorld<Body> space = new BulletWorld<>();
      running = new Running(space, new Contacts(space));
    }
    return running;
  }

  private void write(Consumer<Body> action) {
    writing = true;
    parent.forget();
    try {
      inOrder.forEach(action);
    } finally {
      writing = false;
    }
  }

  @Override
  public void close() {
    if (running != null) {
      running.space().close();
    }
  }
}
