package dev.sceneloft.runtime.physics.bullet;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.CompoundCollisionShape;
import com.jme3.bullet.collision.shapes.HeightfieldCollisionShape;
import com.jme3.bullet.collision.shapes.HullCollisionShape;
import com.jme3.bullet.collision.shapes.MeshCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.collision.shapes.infos.IndexedMesh;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import java.util.List;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A collision shape, which bodies may share. Make one only once a {@link BulletWorld} exists. */
public final class BulletShape {
  private static final float MESH_MARGIN = 0.002f;
  private static final float BOX_MARGIN = 0.04f;

  final CollisionShape shape;

  /** Held so that a weak cache keeps them for as long as this is used. */
  @SuppressWarnings("UnusedVariable")
  private final List<Child> children;

  /** One shape of a compound, and where it lies in it. */
  public record Child(BulletShape shape, Vector3dc position, Quaterniondc rotation) {}

  private BulletShape(CollisionShape shape, List<Child> children) {
    this.shape = shape;
    this.children = children;
  }

  public static BulletShape sphere(double radius) {
    return new BulletShape(new SphereCollisionShape((float) radius), List.of());
  }

  /** It stands along Y, and its height includes its caps. */
  public static BulletShape capsule(double radius, double height) {
    return new BulletShape(
        new CapsuleCollisionShape((float) radius, 2 * ((float) (height / 2) - (float) radius)),
        List.of());
  }

  public static BulletShape box(Vector3dc halfExtents) {
    float thinnest = (float) halfExtents.get(halfExtents.minComponent());
    return withMargin(
        new BoxCollisionShape(Convert.toBullet(halfExtents)), Math.min(BOX_MARGIN, thinnest / 2));
  }

  public static BulletShape convexHull(List<Vector3d> points) {
    return withMargin(new HullCollisionShape(toBullet(points)), MESH_MARGIN);
  }

  /** A shell with no inside, which only a static body can have. */
  public static BulletShape triangles(List<Vector3d> vertices, int[] indices) {
    return withMargin(
        new MeshCollisionShape(true, new IndexedMesh(toBullet(vertices), indices)), MESH_MARGIN);
  }

  /** A square of heights around the origin, row by row along Z. The scale must be positive. */
  public static BulletShape heightfield(
      int size, float[] heights, Vector3dc scale, boolean flipDiagonals) {
    return withMargin(
        new HeightfieldCollisionShape(
            size,
            size,
            heights,
            Convert.toBullet(scale),
            PhysicsSpace.AXIS_Y,
            flipDiagonals,
            false,
            false,
            false),
        MESH_MARGIN);
  }

  public static BulletShape compound(List<Child> children) {
    CompoundCollisionShape compound = new CompoundCollisionShape(children.size());
    for (Child child : children) {
      compound.addChildShape(
          child.shape().shape,
          new Transform(Convert.toBullet(child.position()), Convert.toBullet(child.rotation())));
    }
    return new BulletShape(compound, children);
  }

  private static Vector3f[] toBullet(List<Vector3d> points) {
    return points.stream().map(Convert::toBullet).toArray(Vector3f[]::new);
  }

  private static BulletShape withMargin(CollisionShape shape, float margin) {
    shape.setMargin(margin);
    return new BulletShape(shape, List.of());
  }
}
