package dev.sceneloft.runtime.physics.bullet;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.ManifoldPoints;
import com.jme3.bullet.collision.PersistentManifolds;
import com.jme3.bullet.collision.PhysicsCollisionObject;
import com.jme3.math.Vector3f;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Bodies that move and collide.
 *
 * @param <T> what each body stands for
 */
public final class BulletWorld<T> implements AutoCloseable {
  private final PhysicsSpace space;

  /** Where a line enters a body, as a fraction of its length. The normal is not a unit vector. */
  public record Hit<T>(T owner, double fraction, Vector3d normal) {}

  /** Hears of two bodies that touch. The normal points from the second towards the first. */
  @FunctionalInterface
  public interface ContactListener<T> {
    void touch(T first, T second, Vector3d point, Vector3d normal);
  }

  public BulletWorld() {
    BulletLibrary.require();
    space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
    space.setForceUpdateAllAabbs(true);
    // Islands are solved in groups of this many contacts, few enough to stay in the nearest cache.
    space.getSolverInfo().setMinBatch(16);
  }

  public void add(BulletBody<T> body) {
    space.addCollisionObject(body.body);
  }

  public void remove(BulletBody<T> body) {
    space.removeCollisionObject(body.body);
    body.body.clearIgnoreList();
  }

  /** Bullet finds a moved body by its old bounds until the next step, unless it is added again. */
  public void refreshBounds(BulletBody<T> body) {
    space.removeCollisionObject(body.body);
    space.addCollisionObject(body.body);
  }

  public void step(double seconds) {
    space.update((float) seconds, 0);
  }

  /** Every body on a line, in no order. */
  public Stream<Hit<T>> raycast(Vector3dc from, Vector3dc to) {
    Vector3f start = Convert.toBullet(from);
    Vector3f end = Convert.toBullet(to);
    return start.equals(end)
        ? Stream.empty()
        : space.rayTestRaw(start, end).stream()
            .map(result ->
                new Hit<>(
                    ownerOf(result.getCollisionObject()),
                    result.getHitFraction(),
                    Convert.fromBullet(result.getHitNormalLocal(null))));
  }

  /** One point for each wanted pair that pushed in the last step, or ended it within a gap. */
  public void forEachContact(float gap, BiPredicate<T, T> wanted, ContactListener<T> listener) {
    for (long manifold : space.listManifoldIds()) {
      int count = PersistentManifolds.countPoints(manifold);
      if (count == 0) {
        continue;
      }
      T first =
          ownerOf(PhysicsCollisionObject.findInstance(PersistentManifolds.getBodyAId(manifold)));
      T second =
          ownerOf(PhysicsCollisionObject.findInstance(PersistentManifolds.getBodyBId(manifold)));
      for (int i = wanted.test(first, second) ? 0 : count; i < count; i++) {
        long point = PersistentManifolds.getPointId(manifold, i);
        if (ManifoldPoints.getDistance1(point) <= gap
            || ManifoldPoints.getAppliedImpulse(point) > 0) {
          Vector3f place = new Vector3f();
          Vector3f normal = new Vector3f();
          ManifoldPoints.getPositionWorldOnB(point, place);
          ManifoldPoints.getNormalWorldOnB(point, normal);
          listener.touch(first, second, Convert.fromBullet(place), Convert.fromBullet(normal));
          break;
        }
      }
    }
  }

  /** Every point at which a body overlaps another, whatever their layers. */
  public void forEachOverlap(BulletBody<T> body, ContactListener<T> listener) {
    space.contactTest(
        body.body,
        event -> {
          if (event.getDistance1() <= 0) {
            listener.touch(
                ownerOf(event.getObjectA()),
                ownerOf(event.getObjectB()),
                Convert.fromBullet(event.getPositionWorldOnB(null)),
                Convert.fromBullet(event.getNormalWorldOnB(null)));
          }
        });
  }

  @SuppressWarnings("unchecked") // Only a BulletBody<T> can be added.
  private T ownerOf(PhysicsCollisionObject object) {
    return ((BulletBody<T>) object.getUserObject()).owner;
  }

  @Override
  public void close() {
    space.destroy();
  }
}
