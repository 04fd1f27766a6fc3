package dev.sceneloft.runtime.physics;

import dev.sceneloft.runtime.physics.bullet.BulletWorld;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.runtime.world.Directions;
import java.util.Comparator;
import java.util.stream.Stream;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Casts rays. Bullet finds the bodies; boxes and spheres are then measured exactly. */
final class Rays {
  private Rays() {}

  /** Every body that a line enters, the nearest first. */
  static Stream<RayHit> along(BulletWorld<Body> space, Vector3dc from, Vector3dc to) {
    Ray ray = new Ray(from, to.sub(from, new Vector3d()).normalize());
    double length = from.distance(to);
    return space
        .raycast(from, to)
        .flatMap(hit ->
            Stream.ofNullable(measure(hit.owner(), ray, hit.fraction() * length, hit.normal())))
        .sorted(
            Comparator.comparingDouble(RayHit::distance).thenComparingInt(hit -> hit.node().id()));
  }

  /** Null if the ray starts inside the body, or only grazes it within Bullet's margin of error. */
  private static @Nullable RayHit measure(Body body, Ray ray, double rough, Vector3d roughNormal) {
    RigidBody.Shape shape = body.collider.shape();
    if (shape != RigidBody.Shape.BOX && shape != RigidBody.Shape.SPHERE) {
      return new RayHit(body, Vec3.of(ray.at(rough)), Vec3.of(Directions.unit(roughNormal)), rough);
    }
    Ray local =
        new Ray(
            body.pose.rotation.transformInverse(
                ray.origin().sub(body.pose.position, new Vector3d())),
            body.pose.rotation.transformInverse(new Vector3d(ray.direction())));
    Vector3d half = body.collider.size().toVector().div(2);
    Vector2d range = new Vector2d();
    boolean meets =
        shape == RigidBody.Shape.BOX
            ? Intersectiond.intersectRayAab(
                local.origin(), local.direction(), half.negate(new Vector3d()), half, range)
            : Intersectiond.intersectRaySphere(
                local.origin(), local.direction(), new Vector3d(), half.x * half.x, range);
    if (!meets || !(range.x >= 0)) {
      return null;
    }
    Vector3d normal = local.at(range.x).div(half);
    if (shape == RigidBody.Shape.BOX) {
      int face = normal.maxComponent();
      normal = new Vector3d().setComponent(face, Math.signum(normal.get(face)));
    }
    return new RayHit(
        body, Vec3.of(ray.at(range.x)), Vec3.of(body.pose.rotation.transform(normal)), range.x);
  }
}
