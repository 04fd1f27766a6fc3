package dev.sceneloft.runtime.physics;

import dev.sceneloft.runtime.graphics.Mesh;
import dev.sceneloft.runtime.graphics.Primitives;
import dev.sceneloft.runtime.model.Geometry;
import dev.sceneloft.runtime.scene.DebugLines;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.solid.HeightGrid;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The outline of a body at its node's world scale. Physics and the collider view both use it.
 *
 * @param mesh the triangles, for {@link RigidBody.Shape#MESH}
 * @param size the whole extent along each axis; for a mesh, its scale, which may mirror it
 * @param ground a terrain, which then stands in the place of the mesh
 * @param pieces a model's parts, which then do
 */
public record Collider(
    RigidBody.Shape shape,
    Geometry mesh,
    Vec3 size,
    @Nullable HeightGrid ground,
    @Nullable List<Piece> pieces) {
  private static final double MIN_THICKNESS = 0.002;
  private static final double MAX_COORDINATE = 1e9;

  /** One of several shapes, with its position and rotation in its body's unscaled space. */
  public record Piece(Collider collider, Pose pose) {}

  public static Collider of(RigidBody body, ModelParts model, Vec3 worldScale, Solids solids) {
    List<Piece> pieces = new ArrayList<>();
    for (ModelParts.Part part : model.parts()) {
      Matrix4d matrix = new Matrix4d().scaling(worldScale.toVector()).mulAffine(part.placement());
      if (matrix.isFinite() && matrix.getTranslation(new Vector3d()).length() < MAX_COORDINATE) {
        pieces.add(pieceOf(body, part.components(), matrix, solids));
      }
    }
    return new Collider(
        RigidBody.Shape.MESH, Primitives.of(Mesh.Shape.CUBE), Vec3.ONE, null, pieces);
  }

  public static Collider of(RigidBody body, Fields components, Vec3 worldScale, Solids solids) {
    Geometry cube = Primitives.of(Mesh.Shape.CUBE);
    Vec3 scale = worldScale.map(value -> Numbers.round(Math.abs(value), 6));
    Geometry mesh = body.shape() == RigidBody.Shape.MESH ? solids.of(components) : cube;
    HeightGrid ground =
        body.shape() == RigidBody.Shape.MESH && body.mode() != RigidBody.Mode.DYNAMIC
            ? solids.groundOf(components)
            : null;
    double across = 2 * body.radius() * Math.max(scale.x(), scale.z());
    Vec3 size =
        switch (body.shape()) {
          case BOX -> Vec3.of(body.size().toVector().absolute().mul(scale.toVector()));
          case SPHERE -> Vec3.ONE.map(_ -> Math.max(across, 2 * body.radius() * scale.y()));
          case CAPSULE -> new Vec3(across, Math.max(across, body.height() * scale.y()), across);
          case MESH -> scale;
        };
    RigidBody.Shape shape =
        body.shape() == RigidBody.Shape.MESH && mesh.equals(cube) && ground == null
            ? RigidBody.Shape.BOX
            : body.shape();
    Vector3d signs =
        worldScale.map(value -> shape == RigidBody.Shape.MESH && value < 0 ? -1 : 1).toVector();
    // A model in small units has a small scale, and is no thinner for that.
    double least = MIN_THICKNESS / Math.max(1, 2 * mesh.halfExtents().length());
    return new Collider(
        shape,
        mesh,
        Vec3.of(size.map(value -> Math.clamp(value, least, 1e6)).toVector().mul(signs)),
        ground,
        null);
  }

  /** A part that is turned inside an unevenly scaled node is sheared, which no pose can say. */
  private static Piece pieceOf(RigidBody body, Fields components, Matrix4d matrix, Solids solids) {
    Pose pose = Pose.IDENTITY.fitting(matrix);
    Matrix3d axes = matrix.get3x3(new Matrix3d());
    Vector3d scale = pose.scale().toVector();
    return axes.equals(pose.orientation().scale(scale), 1e-4 * scale.length())
        ? new Piece(
            of(body, components, pose.scale(), solids),
            new Pose(pose.position(), pose.rotation(), Vec3.ONE))
        : new Piece(
            new Collider(
                RigidBody.Shape.MESH, solids.sheared(components, axes), Vec3.ONE, null, null),
            new Pose(pose.position(), Vec3.ZERO, Vec3.ONE));
  }

  /** The radius of the largest sphere inside it. */
  public double innerRadius() {
    if (pieces != null) {
      return pieces.stream()
          .mapToDouble(piece -> piece.collider().innerRadius())
          .max()
          .orElse(MIN_THICKNESS / 2);
    }
    Vector3d half = size.toVector().absolute().mul(mesh.halfExtents());
    return Math.max(half.get(half.minComponent()), MIN_THICKNESS / 2);
  }

  /** Adds its edges, at a world pose. */
  public void outline(Pose pose, Vec3 color, DebugLines into) {
    DebugLines local = new DebugLines();
    if (pieces != null) {
      pieces.forEach(piece -> piece.collider().outline(piece.pose(), color, local));
    } else if (shape == RigidBody.Shape.SPHERE || shape == RigidBody.Shape.CAPSULE) {
      double radius = size.x() / 2;
      double half = size.y() / 2 - radius;
      DoubleStream.of(-half, half)
          .distinct()
          .forEach(y -> local.sphere(new Vec3(0, y, 0), radius, color));
      for (int side = 0; side < 4; side++) {
        Vec3 edge = Vec3.of(new Vector3d(radius, 0, 0).rotateY(side * Math.PI / 2));
        local.line(edge.with(1, -half), edge.with(1, half), color);
      }
    } else {
      int[] indices = mesh.indices();
      for (int i = 0; i < Math.min(indices.length, DebugLines.MAX_LINES); i++) {
        // A box's faces are two triangles each, whose shared diagonal is left out.
        if (shape == RigidBody.Shape.MESH || (i % 6 != 2 && i % 6 != 3)) {
          local.line(corner(indices[i]), corner(indices[i - i % 3 + (i + 1) % 3]), color);
        }
      }
    }
    Matrix3d turn = pose.orientation();
    UnaryOperator<Vec3> toWorld =
        point -> Vec3.of(turn.transform(point.toVector()).add(pose.position().toVector()));
    local
        .lines()
        .forEach(line -> into.line(toWorld.apply(line.from()), toWorld.apply(line.to()), color));
  }

  /** A vertex of its mesh, at this size. */
  public Vec3 corner(int vertex) {
    return Vec3.of(mesh.position(vertex).mul(size.toVector()));
  }
}
