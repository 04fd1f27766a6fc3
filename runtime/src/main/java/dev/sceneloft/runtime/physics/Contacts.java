package dev.sceneloft.runtime.physics;

import dev.sceneloft.runtime.physics.bullet.BulletBody;
import dev.sceneloft.runtime.physics.bullet.BulletWorld;
import dev.sceneloft.runtime.world.NodeEvent;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Finds what touches what after a step, and what stands on what. */
final class Contacts {
  /** Bodies this close are touching. */
  private static final float GAP = 0.02f;

  private static final double MIN_GROUND_NORMAL_Y = 0.6;

  /** A body that leaves the ground faster than this has jumped. */
  private static final double LEAVING_SPEED = 0.5;

  private final BulletWorld<Body> space;
  private final Map<Body, Body> grounds = new LinkedHashMap<>();
  private SortedMap<Long, ContactPair> touches = new TreeMap<>();

  /** Whether the grounds of bodies with no behaviour are still to be found. Few are ever needed. */
  private boolean partial;

  Contacts(BulletWorld<Body> space) {
    this.space = space;
  }

  /** Each standing body, with what it stands on. */
  Map<Body, Body> grounds() {
    if (partial) {
      partial = false;
      readContacts(false);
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
      readContacts(true);
    }
    for (Body body : listening ? bodies : List.<Body>of()) {
      if (body.bullet != null && body.settings.trigger()) {
        findOverlaps(body, body.bullet);
      }
      if (body.bullet != null
          && body.isDynamic()
          && body.pose.position.distance(body.pose.previousPosition) > body.radius) {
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
  private void readContacts(boolean scripted) {
    space.forEachContact(
        GAP,
        (a, b) ->
            (a.node.hasBehaviours() == scripted || b.node.hasBehaviours() == scripted)
                && !a.settings.trigger()
                && !b.settings.trigger(),
        (a, b, point, normal) -> {
          if (scripted) {
            add(a, b, point, normal);
          }
          if (a.node.hasBehaviours() == scripted) {
            stand(a, b, normal);
          }
          if (b.node.hasBehaviours() == scripted) {
            stand(b, a, normal.negate());
          }
        });
  }

  private void stand(Body body, Body ground, Vector3dc normal) {
    if (body.isDynamic()
        && normal.dot(body.upAt(body.pose.position)) > MIN_GROUND_NORMAL_Y
        && body.worldVelocity()
                .sub(ground.isDynamic() ? ground.worldVelocity() : ground.lastMotion)
                .dot(normal)
            < LEAVING_SPEED) {
      grounds.putIfAbsent(body, ground);
    }
  }

  private void findOverlaps(Body trigger, BulletBody<Body> shape) {
    space.forEachOverlap(
        shape,
        (a, b, point, normal) -> {
          boolean eitherMoves =
              a.settings.mode() != RigidBody.Mode.STATIC
                  || b.settings.mode() != RigidBody.Mode.STATIC;
          if (eitherMoves && trigger.collidesWith(a.equals(trigger) ? b : a)) {
            add(a, b, point, normal);
          }
        });
  }

  /** A fast body may go right through a trigger between two steps, or a fast trigger through it. */
  private void findPassed(Body body) {
    Rays.along(space, body.pose.previousPosition, body.pose.position)
        .filter(hit ->
            !hit.body().equals(body)
                && body.collidesWith(hit.body())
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
}
