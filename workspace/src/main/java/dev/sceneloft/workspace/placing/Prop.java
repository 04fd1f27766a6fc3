package dev.sceneloft.workspace.placing;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.prefab.Template;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Directions;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.PrefabEdits;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.gizmo.GridFit;
import java.util.List;
import java.util.function.IntFunction;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A node that is about to be added: a preset, or an instance of a prefab or a model. */
public final class Prop {
  /** Shapes are held as floats, which leaves noise beyond this many decimals. */
  private static final int DECIMALS = 5;

  /** Lengths in metres that differ by less than this count as the same. */
  private static final double TOLERANCE = 1e-3;

  /** Between the props of one drop, in metres. */
  private static final double GAP = 0.25;

  /** How far what hovers is above a floor, in metres. */
  private static final double HOVER_HEIGHT = 1;

  /** How far it is from a wall or a ceiling, in metres. */
  private static final double HOVER_GAP = 0.5;

  private static final Vector3dc UP = new Vector3d(0, 1, 0);
  private static final Vector3dc FORWARD = new Vector3d(0, 0, -1);

  private final IntFunction<Edit> addUnder;
  private final Hull hull;
  private final boolean facesPlusZ;
  private final boolean hovers;

  private Prop(IntFunction<Edit> addUnder, Hull hull, boolean isModel, boolean hovers) {
    this.hovers = hovers;
    this.addUnder = addUnder;
    this.hull = hull;
    double minus = hull.reach(new Matrix3d(), FORWARD);
    double plus = hull.reach(new Matrix3d(), FORWARD.negate(new Vector3d()));
    // A pivot at one end is where it is fixed. Otherwise models face +Z, as glTF has it.
    facesPlusZ = (minus < TOLERANCE) == (plus < TOLERANCE) ? isModel : minus < TOLERANCE;
  }

  /** It waits for the files that the preset names, if the cache does. */
  public static Prop of(Preset preset, AssetCache assetCache) {
    MutableTree alone = new MutableTree(1);
    alone.setRoots(
        alone.add(NodeData.plain("prop", Fields.of(Keys.COMPONENTS, preset.components()))));
    return new Prop(
        parent -> TreeEdits.add(preset, parent, Vec3.ZERO),
        Hull.of(alone.snapshot(), assetCache),
        false,
        preset.hovers());
  }

  static Prop of(Template prefab, AssetCache assetCache) {
    return new Prop(
        parent -> PrefabEdits.place(prefab, parent, Vec3.ZERO),
        Hull.of(prefab.tree(), assetCache),
        Model.isNamedBy(prefab.path()),
        false);
  }

  /** Adds props as top-level nodes, side by side, and selects them. */
  public static Edit add(List<Prop> props, Placement placement) {
    return draft -> {
      int[] slots = insert(draft, props);
      arrange(draft, props, slots, placement);
      return Selection.of(slots);
    };
  }

  static int[] insert(Draft draft, List<Prop> props) {
    int parent = draft.tree().root();
    return props.stream()
        .mapToInt(prop -> requireNonNull(prop.addUnder.apply(parent).writeTo(draft)).lead())
        .toArray();
  }

  /** Moves the top-level nodes that {@link #insert} has just made to their places. */
  static void arrange(Draft draft, List<Prop> props, int[] slots, Placement placement) {
    Matrix3d root = Transforms.world(draft.tree(), draft.tree().root()).get3x3(new Matrix3d());
    int rowAxis = placement.outAxis() == 0 ? 2 : 0;
    Vector3d right = new Vector3d().setComponent(rowAxis, 1);
    double edge = 0;
    for (int i = 0; i < slots.length; i++) {
      Prop prop = props.get(i);
      Matrix3d turned = prop.turnTo(placement).mul(root);
      Vec3 aim = placement.point();
      if (i > 0) {
        // Snapping may take it back by half a step.
        double gap = Math.max(GAP, placement.grid() / 2);
        aim = aim.with(rowAxis, edge + gap + prop.hull.reach(turned, right.negate(new Vector3d())));
      }
      Placement spot = placement.movedTo(prop.snapped(aim, turned, placement));
      prop.rest(draft, slots[i], spot, root);
      edge = spot.point().get(rowAxis) + prop.hull.reach(turned, right);
    }
  }

  /** On a wall it stays upright and faces out. On anything else, its top points away. */
  private Matrix3d turnTo(Placement spot) {
    Vector3d normal = spot.normal().toVector();
    if (!spot.aligned()) {
      return new Matrix3d();
    }
    if (!spot.isWall()) {
      return new Matrix3d().rotation(new Quaterniond().rotationTo(UP, normal));
    }
    Vec3 angles = Directions.look(facesPlusZ ? normal.negate() : normal, UP, 0);
    return new Pose(Vec3.ZERO, angles, Vec3.ONE).orientation();
  }

  /**
   * A shape that is a whole number of steps long has its sides on the grid; any other, its pivot.
   */
  private Vec3 snapped(Vec3 aim, Matrix3dc turned, Placement placement) {
    double grid = placement.grid();
    Vec3 point = aim;
    for (int axis = 0; axis < 3; axis++) {
      if (axis == placement.outAxis()) {
        continue;
      }
      double value = Numbers.round(aim.get(axis), 2);
      if (grid > 0) {
        double low = hull.reach(turned, new Vector3d().setComponent(axis, -1));
        double length = low + hull.reach(turned, new Vector3d().setComponent(axis, 1));
        double side = GridFit.isOnGrid(length, grid) ? low : 0;
        value = Math.rint((aim.get(axis) - side) / grid) * grid + side;
      }
      point = point.with(axis, value);
    }
    return point;
  }

  private void rest(Draft draft, int slot, Placement spot, Matrix3dc root) {
    Matrix3d turn = turnTo(spot);
    Matrix3d turned = turn.mul(root, new Matrix3d());
    Vec3 normal = spot.normal();
    int axis = spot.outAxis();
    boolean isFloor = !spot.isWall() && normal.y() > 0;
    // What has its pivot at its foot stands on that, as a tree does on a hillside.
    boolean stands = isFloor && hull.reach(turned, UP.negate(new Vector3d())) < TOLERANCE;
    double depth = stands ? 0 : Math.max(0, hull.reach(turned, normal.toVector().negate()));
    if (hovers) {
      depth += isFloor ? HOVER_HEIGHT : HOVER_GAP;
    }
    Vec3 world = spot.point().with(axis, spot.point().get(axis) + depth / normal.get(axis));

    NodeTable tree = draft.tree();
    Matrix4d toLocal = Transforms.inverseWorld(tree, tree.parent(slot));
    Pose pose = Pose.of(tree, slot);
    Vec3 angles =
        spot.aligned()
            ? Pose.anglesOf(
                    toLocal.get3x3(new Matrix3d()).mul(turned).mul(pose.orientation()),
                    pose.rotation())
                .map(radians -> Math.toRadians(Numbers.round(Math.toDegrees(radians), 3)))
            : pose.rotation();
    Vec3 position =
        Vec3.of(toLocal.transformPosition(world.toVector()))
            .map(metres -> Numbers.round(metres, DECIMALS));
    ValueEdits.setPose(draft, slot, new Pose(position, angles, pose.scale()));
  }
}
