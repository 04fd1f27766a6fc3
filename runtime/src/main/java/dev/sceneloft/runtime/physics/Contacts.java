package dev.sceneloft.runtime.physics;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.ManifoldPoints;
import com.jme3.bullet.collision.PersistentManifolds;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Vector3f;
import dev.sceneloft.runtime.world.NodeEvent;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Finds what touches what after a step, and what stands on what. */
final class Contacts {
  /** Bodies this close are touching. */
  private static final float GAP = 0.02f;

  private static final double MIN_GROUND_NORMAL_Y = 0.6;

  /** A body that leaves the ground faster than this has jumped. */
  private static final double LEAVING_SPEED = 0.5;

  private final PhysicsSpace space;
  private final Map<Body, Body> grounds = new LinkedHashMap<>();
  private SortedMap<Long, ContactPair> touches = new TreeMap<>();

  /** Whether the grounds of bodies with no behaviour are still to be found. Few are ever needed. */
  private boolean partial;

  Contacts(PhysicsSpace space) {
    this.space = space;
  }

  /** Each standing body, with what it stands on. */
  Map<Body, Body> grounds() {
    if (partial) {
      partial = false;
      readManifolds(false);
    }
    return grounds;
  }

  @Nullable Body groundOf(Body body) {
    return (body.node.hasBehaviours() ? grounds : grounds()).get(body);
  }

  /** Looks at the step that has just been made, and returns the hooks to call. */
  Runnable update(Collection<Body> bodies) {
    SortedMap<Long, ContactPair> before = touches;
    SortedMap<Long, ContactPair> now = new TreeMap<>();
    touches = now;
    grounds.clear();
    partial = true;
    boolean listening = false;
    for (Body body : bodies) {
      listening |= body.node.hasBehaviours();
    }
    if (listening) {
      readManifolds(true);
    }
    for (Body body : listening ? bodies : List.<Body>of()) {
      if (body.bullet != null && body.settings.trigger()) {
        findOverlaps(body, body.bullet);
      }
      if (body.bullet != null
          && body.isDynamic()
          && body.position.distance(body.previousPosition) > body.radius) {
        findPassed(body);
      }
    }
    return () -> {
      before.values().stream()
          .filter(touch -> !now.containsKey(touch.key()))
          .forEach(touch -> touch.tell(NodeEvent.Moment.EXIT));
      now.values()
          .forEach(touch ->
              touch.tell(
                  before.containsKey(touch.key())
                      ? NodeEvent.Moment.STAY
                      : NodeEvent.Moment.ENTER));
    };
  }

  /** Looks at the contacts of the bodies that have behaviours, or of those that have none. */
  private void readManifolds(boolean scripted) {
    for (long manifold : space.listManifoldIds()) {
      readManifold(manifold, scripted);
    }
  }

  private void readManifold(long manifold, boolean scripted) {
    int count = PersistentManifolds.countPoints(manifold);
    if (count == 0) {
      return;
    }
    Body a = bodyOf(PhysicsCollisionObject.findInstance(PersistentManifolds.getBodyAId(manifold)));
    Body b = bodyOf(PhysicsCollisionObject.findInstance(PersistentManifolds.getBodyBId(manifold)));
    boolean wantsA = a.node.hasBehaviours() == scripted;
    boolean wantsB = b.node.hasBehaviours() == scripted;
    if (!(wantsA || wantsB) || a.settings.trigger() || b.settings.trigger()) {
      return;
    }
    for (int i = 0; i < count; i++) {
      long point = PersistentManifolds.getPointId(manifold, i);
      if (ManifoldPoints.getDistance1(point) <= GAP
          || ManifoldPoints.getAppliedImpulse(point) > 0) {
        Vector3f vector = new Vector3f();
        ManifoldPoints.getNormalWorldOnB(point, vector);
        Vector3d normal = Bullet.fromBullet(vector);
        if (scripted) {
          ManifoldPoints.getPositionWorldOnB(point, vector);
          add(a, b, Bullet.fromBullet(vector), normal);
        }
        if (wantsA) {
          stand(a, b, normal);
        }
        if (wantsB) {
          stand(b, a, normal.negate());
        }
        return;
      }
    }
  }

  private void stand(Body body, Body ground, Vector3dc normal) {
    if (body.isDynamic()
        && normal.dot(body.upAt(body.position)) > MIN_GROUND_NORMAL_Y
        && body.trueVelocity()
                .sub(ground.isDynamic() ? ground.trueVelocity() : ground.lastMotion)
                .dot(normal)
            < LEAVING_SPEED) {
      grounds.putIfAbsent(body, ground);
    }
  }

  private void findOverlaps(Body trigger, PhysicsRigidBody shape) {
    space.contactTest(
        shape,
        event -> {
          Body a = bodyOf(event.getObjectA());
          Body b = bodyOf(event.getObjectB());
          boolean eitherMoves =
              a.settings.mode() != RigidBody.Mode.STATIC
                  || b.settings.mode() != RigidBody.Mode.STATIC;
          if (event.getDistance1() <= 0
              && eitherMoves
              && trigger.meets(a.equals(trigger) ? b : a)) {
            add(
                a,
                b,
                Bullet.fromBullet(event.getPositionWorldOnB(null)),
                Bullet.fromBullet(event.getNormalWorldOnB(null)));
          }
        });
  }

  /** A fast body may go right through a trigger between two steps, or a fast trigger through it. */
  private void findPassed(Body body) {
    Rays.along(space, body.previousPosition, body.position)
        .filter(hit ->
            !hit.body().equals(body)
                && body.meets(hit.body())
                && (body.settings.trigger() || hit.body().settings.trigger()))
        .forEach(hit -> add(body, hit.body(), hit.point().toVector(), hit.normal().toVector()));
  }

  /** Only pairs that something listens to are kept. */
  private void add(Body a, Body b, Vector3dc point, Vector3dc normal) {
    if (a.node.hasBehaviours() || b.node.hasBehaviours()) {
      ContactPair touch = ContactPair.of(a, b, point, normal);
      touches.putIfAbsent(touch.key(), touch);
    }
  }

  static Body bodyOf(PhysicsCollisionObject object) {
    return (Body) object.getUserObject();
  }
}
