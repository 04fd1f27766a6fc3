package dev.sceneloft.runtime.physics;

import static java.util.Objects.requireNonNull;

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
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.bullet.util.NativeLibrary;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.graphics.Primitives;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Vec3;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Loads Bullet, and converts to and from its types. */
final class Bullet {
  private static final float MESH_MARGIN = 0.002f;
  private static final int MAX_HULL_POINTS = 400;
  private static final float BOX_MARGIN = 0.04f;

  /** Held, because the logging system would forget the level of a logger that no one refers to. */
  private static final java.util.logging.Logger LOGGER =
      java.util.logging.Logger.getLogger("com.jme3");

  private static final @Nullable String LOAD_FAILURE = load();

  private Bullet() {}

  static PhysicsSpace newSpace() {
    if (LOAD_FAILURE != null) {
      throw new BadInput("physics cannot start: " + LOAD_FAILURE);
    }
    PhysicsSpace space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
    space.setForceUpdateAllAabbs(true);
    // Islands are solved in groups of this many contacts, few enough to stay in the nearest cache.
    space.getSolverInfo().setMinBatch(16);
    return space;
  }

  /** {@code radius} is that of the largest sphere inside the shape. */
  static PhysicsRigidBody bodyOf(RigidBody settings, CollisionShape shape, double radius) {
    PhysicsRigidBody body =
        switch (settings.mode()) {
          case STATIC -> new PhysicsRigidBody(shape, 0);
          case DYNAMIC -> new PhysicsRigidBody(shape, (float) settings.mass());
          case KINEMATIC -> new KinematicBody(shape);
        };
    body.setFriction((float) settings.friction());
    body.setRestitution((float) settings.restitution());
    body.setContactResponse(!settings.trigger());
    if (settings.mode() == RigidBody.Mode.DYNAMIC) {
      body.setProtectGravity(true);
      body.setAngularFactor(settings.lockRotation() ? 0 : 1);
      // Bullet's own thresholds would put a slowly drifting body to sleep.
      body.setSleepingThresholds(0.02f, 0.02f);
      body.setCcdMotionThreshold(settings.trigger() ? 0 : (float) radius);
      body.setCcdSweptSphereRadius((float) (0.8 * radius));
    }
    return body;
  }

  static Vector3f toBullet(Vector3dc vector) {
    return new Vector3f((float) vector.x(), (float) vector.y(), (float) vector.z());
  }

  static Quaternion toBullet(Quaterniondc turn) {
    return new Quaternion((float) turn.x(), (float) turn.y(), (float) turn.z(), (float) turn.w());
  }

  static Vector3d fromBullet(Vector3f vector) {
    return new Vector3d(vector.x, vector.y, vector.z);
  }

  static Quaterniond fromBullet(Quaternion turn) {
    return new Quaterniond(turn.getX(), turn.getY(), turn.getZ(), turn.getW()).normalize();
  }

  /**
   * Only what stays put can be a shell of triangles; a moving body or a trigger needs an inside.
   */
  static CollisionShape shapeOf(Collider collider, boolean solid) {
    if (collider.ground() != null) {
      return groundOf(collider.ground(), collider.size());
    }
    Vector3f half = toBullet(collider.size().toVector().div(2));
    return switch (collider.shape()) {
      case SPHERE -> new SphereCollisionShape(half.x);
      case CAPSULE -> new CapsuleCollisionShape(half.x, 2 * (half.y - half.x));
      case BOX ->
          withMargin(
              new BoxCollisionShape(half),
              Math.min(BOX_MARGIN, (float) collider.innerRadius() / 2));
      case MESH -> {
        Vector3f[] corners =
            IntStream.range(0, collider.mesh().size())
                .mapToObj(vertex -> toBullet(collider.corner(vertex).toVector()))
                .toArray(Vector3f[]::new);
        yield withMargin(
            solid
                ? new HullCollisionShape(outermost(corners))
                : new MeshCollisionShape(true, new IndexedMesh(corners, collider.mesh().indices())),
            MESH_MARGIN);
      }
    };
  }

  static CollisionShape compoundOf(
      List<Collider.Piece> pieces, Function<Collider, CollisionShape> shapes) {
    CompoundCollisionShape compound = new CompoundCollisionShape(pieces.size());
    for (Collider.Piece piece : pieces) {
      compound.addChildShape(
          shapes.apply(piece.collider()),
          new Transform(
              toBullet(piece.pose().position().toVector()),
              toBullet(new Quaterniond().setFromNormalized(piece.pose().orientation()))));
    }
    return compound;
  }

  /**
   * Bullet cannot mirror one, so it gets the samples mirrored, and the other diagonal if need be.
   */
  private static CollisionShape groundOf(Heightfield field, Vec3 scale) {
    int size = field.size();
    float[] heights = new float[size * size];
    for (int i = 0; i < heights.length; i++) {
      heights[i] =
          (float) Math.signum(scale.y())
              * field.height(
                  scale.x() < 0 ? size - 1 - i % size : i % size,
                  scale.z() < 0 ? size - 1 - i / size : i / size);
    }
    return withMargin(
        new HeightfieldCollisionShape(
            size,
            size,
            heights,
            toBullet(scale.toVector().absolute()),
            PhysicsSpace.AXIS_Y,
            scale.x() * scale.z() < 0,
            false,
            false,
            false),
        MESH_MARGIN);
  }

  /** A hull's cost grows with its points, so a detailed mesh gives those farthest out each way. */
  private static Vector3f[] outermost(Vector3f[] corners) {
    return corners.length <= MAX_HULL_POINTS
        ? corners
        : IntStream.range(0, Primitives.of(Mesh.Shape.SPHERE).size())
            .mapToObj(vertex -> toBullet(Primitives.of(Mesh.Shape.SPHERE).position(vertex)))
            .map(direction ->
                Arrays.stream(corners)
                    .max(Comparator.comparingDouble(direction::dot))
                    .orElseThrow())
            .distinct()
            .toArray(Vector3f[]::new);
  }

  private static CollisionShape withMargin(CollisionShape shape, float margin) {
    shape.setMargin(margin);
    return shape;
  }

  private static @Nullable String load() {
    LOGGER.setLevel(java.util.logging.Level.SEVERE);
    String system = System.getProperty("os.name");
    String name = System.mapLibraryName("bulletjme");
    String resource =
        "/native/%s/%s/%s"
            .formatted(
                system.startsWith("Windows")
                    ? "windows"
                    : system.startsWith("Mac") ? "osx" : "linux",
                System.getProperty("os.arch").equals("aarch64") ? "arm64" : "x86_64",
                name);
    try (InputStream library =
        requireNonNull(Bullet.class.getResourceAsStream(resource), resource + " is missing")) {
      Path folder = Files.createTempDirectory("sceneloft");
      folder.toFile().deleteOnExit();
      folder.resolve(name).toFile().deleteOnExit();
      Files.copy(library, folder.resolve(name));
      loadNative(folder.resolve(name));
      NativeLibrary.setStartupMessageEnabled(false);
      return null;
    } catch (IOException | RuntimeException | LinkageError failure) {
      return String.valueOf(failure.getMessage());
    }
  }

  @SuppressWarnings("restricted") // The launchers enable native access.
  private static void loadNative(Path library) {
    System.load(library.toString());
  }
}
