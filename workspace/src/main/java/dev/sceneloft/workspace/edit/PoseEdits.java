package dev.sceneloft.workspace.edit;

import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.runtime.world.Directions;
import dev.sceneloft.workspace.document.Edit;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Moving, turning and scaling nodes by amounts in world space. */
public final class PoseEdits {
  /** A turn gives endless decimals, of which a file keeps this many. */
  private static final int TURNED_DECIMALS = 5;

  private PoseEdits() {}

  public static void shift(Draft draft, int slot, Vector3dc offset) {
    Pose pose = Pose.of(draft.tree(), slot);
    Vector3d local =
        Transforms.inverseWorld(draft.tree(), draft.tree().parent(slot))
            .transformDirection(new Vector3d(offset));
    ValueEdits.setPose(
        draft,
        slot,
        new Pose(Vec3.of(local.add(pose.position().toVector())), pose.rotation(), pose.scale()));
  }

  /** As {@link #shift}, while its children stay where they are in the world. */
  public static void shiftAlone(Draft draft, int slot, Vector3dc offset) {
    shift(draft, slot, offset);
    Vector3d back = offset.negate(new Vector3d());
    for (int child : draft.tree().children(slot).toArray()) {
      shift(draft, child, back);
    }
  }

  /** Turns a node about an axis through a point. Its scale is left alone. */
  public static void turn(Draft draft, int slot, Vector3dc pivot, Vector3dc axis, double radians) {
    Pose pose = Pose.of(draft.tree(), slot);
    Matrix4d parent = Transforms.world(draft.tree(), draft.tree().parent(slot));
    Matrix4d local =
        parent
            .invertAffine(new Matrix4d())
            .translate(pivot)
            .rotate(radians, axis)
            .translate(pivot.negate(new Vector3d()))
            .mul(parent);
    Vec3 angles =
        Pose.anglesOf(local.get3x3(new Matrix3d()).mul(pose.orientation()), pose.rotation());
    Vector3d turned = local.transformPosition(pose.position().toVector());
    Vec3 position = pose.position();
    for (int i = 0; i < 3; i++) {
      double rounded = Numbers.round(turned.get(i), TURNED_DECIMALS);
      // An axis that has not moved keeps its exact value.
      if (Numbers.round(turned.get(i) - position.get(i), TURNED_DECIMALS) != 0) {
        position = position.with(i, rounded);
      }
    }
    ValueEdits.setPose(draft, slot, new Pose(position, angles, pose.scale()));
  }

  /** Scales a node away from a point: along a direction or, with null, evenly. */
  public static void stretch(
      Draft draft, int slot, Vector3dc pivot, @Nullable Vector3dc along, double factor) {
    NodeTable tree = draft.tree();
    Pose pose = Pose.of(tree, slot);
    Vec3 scaled = pose.scale().map(value -> value * factor);
    Vector3d away = Transforms.worldPosition(tree, slot).sub(pivot);
    if (along != null) {
      // A node can only stretch along its own axes, so it takes the one nearest the direction.
      Matrix3d own =
          Transforms.world(tree, tree.parent(slot)).get3x3(new Matrix3d()).mul(pose.orientation());
      int nearest =
          IntStream.range(0, 3)
              .boxed()
              .max(
                  Comparator.comparingDouble(
                      i -> Math.abs(Directions.unit(own.getColumn(i, new Vector3d())).dot(along))))
              .orElseThrow();
      scaled = pose.scale().with(nearest, scaled.get(nearest));
      along.mul(away.dot(along), away);
    }
    ValueEdits.setPose(draft, slot, new Pose(pose.position(), pose.rotation(), scaled));
    shift(draft, slot, away.mul(factor - 1));
  }

  /** Puts a node at a world position with a world rotation, in radians. */
  public static Edit place(int slot, Vec3 position, Vec3 rotation) {
    return Edit.of(draft -> {
      Pose pose = Pose.of(draft.tree(), slot);
      Matrix4d local =
          Transforms.inverseWorld(draft.tree(), draft.tree().parent(slot))
              .translate(position.toVector())
              .rotateYXZ(rotation.y(), rotation.x(), rotation.z());
      Vec3 angles = Pose.anglesOf(local.get3x3(new Matrix3d()), pose.rotation());
      ValueEdits.setPose(
          draft,
          slot,
          new Pose(
              Vec3.of(local.getTranslation(new Vector3d())).map(metres -> Numbers.round(metres, 3)),
              angles.map(radians -> Math.toRadians(Numbers.round(Math.toDegrees(radians), 2))),
              pose.scale()));
    });
  }

  /** The first node tagged {@code player}, or none. */
  public static int playerIn(NodeTable tree) {
    return tree.subtree(tree.root())
        .filter(slot -> tree.data(slot).fields().texts(Keys.TAGS).contains("player"))
        .findFirst()
        .orElse(NodeTable.NONE);
  }

  /** Puts the node tagged {@code player} at a camera, upright. */
  public static Edit placePlayer(NodeTable tree, Viewpoint camera, Matrix4dc cameraToWorld) {
    int player = playerIn(tree);
    if (player == NodeTable.NONE) {
      throw new BadInput("Play From Here needs a node with the tag \"player\"");
    }
    Vector3d ahead =
        cameraToWorld.transformDirection(new Vector3d(0, 0, -1).rotateY(camera.rotation().y()));
    return place(
        player,
        Vec3.of(cameraToWorld.transformPosition(camera.eye().toVector())),
        new Vec3(0, Directions.yawOf(ahead), 0));
  }
}
