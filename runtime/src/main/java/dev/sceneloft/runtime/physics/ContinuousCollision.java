package dev.sceneloft.runtime.physics;

import dev.sceneloft.runtime.physics.bullet.BulletWorld;
import dev.sceneloft.runtime.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Starts a fast body's step at what it is about to hit. Bullet's own guard against tunnelling would
 * brake it before the blow, and so lose its bounce and its momentum.
 */
final class ContinuousCollision {
  private ContinuousCollision() {}

  static void approach(Body body, BulletWorld<Body> space) {
    if (body.bullet == null || !body.mayBeFast()) {
      return;
    }
    Vector3d travel = body.worldVelocity().mul(World.STEP);
    double length = travel.length();
    if (length > body.radius) {
      Vector3d direction = travel.div(length);
      double free = freeWay(body, space, direction, length);
      if (free > 0) {
        body.bullet.setPosition(direction.mul(free).add(body.pose.position));
      }
    }
  }

  /** How far it can go before it touches something; 0 if nothing is within this step's reach. */
  private static double freeWay(
      Body body, BulletWorld<Body> space, Vector3dc direction, double length) {
    return Rays.along(
            space,
            body.pose.position,
            new Vector3d(body.pose.position).fma(length + body.radius, direction))
        .filter(hit ->
            !hit.body().equals(body)
                && body.collidesWith(hit.body())
                && !hit.body().settings.trigger())
        .mapToDouble(hit ->
            hit.distance() - 0.999 * body.radius / Math.abs(hit.normal().toVector().dot(direction)))
        .findFirst()
        .orElse(0);
  }
}
