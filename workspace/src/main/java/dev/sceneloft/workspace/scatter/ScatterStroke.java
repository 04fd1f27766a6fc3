package dev.sceneloft.workspace.scatter;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.geometry.MapMesh;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scatter.Ground;
import dev.sceneloft.runtime.scatter.Scatter;
import dev.sceneloft.runtime.scatter.Spot;
import dev.sceneloft.runtime.scatter.Spots;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.picking.Picking;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One drag of the scatter brush. It plants on the node that it began on. */
public final class ScatterStroke {
  /** Tries for each square of the spacing's size under the brush. More would fill few gaps. */
  private static final double TRIES = 1.5;

  private static final int MAX_SPOTS = 500_000;
  private static final int MAX_TRIES = 40_000;
  private static final int MAX_DABS = 16;

  /** On a floor, a spot may be this much higher than the pointer, in metres. */
  private static final double HEADROOM = 1.5;

  private final int slot;
  private final Scatter scatter;
  private final int surface;
  private final @Nullable Ground ground;
  private final Matrix4d toWorld;
  private final Matrix4d toLocal;
  private final Function<Ray, Picking.@Nullable Hit> solids;
  private final double sky;
  private final RandomGenerator dice;
  private Spots spots;
  private @Nullable Vector3d last;

  /** {@code surface} is the node under the pointer, or none for the grid. */
  public ScatterStroke(DrawList scene, Tree tree, int slot, int surface, RandomGenerator dice) {
    this.slot = slot;
    this.surface = surface;
    this.dice = dice;
    scatter = requireNonNull(Scatter.TYPE.in(tree.data(slot).components()));
    spots = scatter.painted();
    int terrain = tree.resolve(scatter.ground());
    ground =
        Ground.of(tree, slot, terrain == NodeTable.NONE ? surface : terrain, scene.assetCache());
    toWorld = Transforms.world(tree, slot);
    toLocal = toWorld.invertAffine(new Matrix4d());
    solids =
        Picking.among(
            scene,
            node ->
                (node == surface && !followsGround())
                    || scene.tree().data(node).components().has(MapMesh.TYPE.name()));
    sky = scene.bounds().isEmpty() ? 1 : scene.bounds().across(1, 1) + 1;
  }

  /** What a ray meets, or else the grid. */
  public static Picking.@Nullable Hit pointAt(DrawList scene, Ray ray) {
    Picking.Hit hit = Picking.pick(scene, ray);
    Vector3d onGrid = ray.onPlane(new Vector3d(), new Vector3d(0, 1, 0));
    return hit != null || onGrid == null
        ? hit
        : new Picking.Hit(
            NodeTable.NONE, Vec3.of(onGrid), new Vec3(0, 1, 0), onGrid.distance(ray.origin()));
  }

  /**
   * Takes the brush to a point of the world, with no gap since the last. True if any spot changed.
   */
  public boolean moveTo(Vector3dc point, double radius, boolean erases) {
    if (!erases && spots.count() >= MAX_SPOTS) {
      throw new BadInput("the brush stops at 500,000 spots in one scatter; add another for more");
    }
    Spots before = spots;
    Vector3d from = last == null ? new Vector3d(point) : last;
    int dabs = last == null ? 1 : (int) Math.min(MAX_DABS, from.distance(point) / (radius / 3));
    for (int dab = 1; dab <= dabs; dab++) {
      last = from.lerp(point, (double) dab / dabs, new Vector3d());
      if (toLocal.transformPosition(last, new Vector3d()).length() < Spot.MAX_COORDINATE / 2) {
        spots = erases ? spots.minus(within(last, radius)) : spots.plus(sow(last, radius));
      }
    }
    return spots.count() != before.count();
  }

  /** All that the stroke has done so far. */
  public Edit edit() {
    Spots painted = spots;
    return Edit.of(draft -> {
      if (ground != null
          && followsGround()
          && draft.tree().resolve(scatter.ground()) != ground.slot()) {
        draft.put(
            slot,
            Keys.component(Scatter.TYPE.name(), Scatter.GROUND),
            ValueEdits.wireTo(draft.tree(), ground.slot()));
      }
      draft.put(slot, Keys.component(Scatter.TYPE.name(), Scatter.SPOTS), painted);
    });
  }

  private boolean followsGround() {
    return ground != null && ground.slot() == surface;
  }

  /** Those on another floor are left out. */
  private List<Spot> within(Vector3d middle, double radius) {
    Vector3d local = toLocal.transformPosition(middle, new Vector3d());
    Vector3d scale = toLocal.getScale(new Vector3d());
    return spots
        .around(local.x, local.z, radius * scale.get(scale.maxComponent()))
        .filter(spot -> {
          Vector3d away = inWorld(spot).sub(middle);
          return Math.hypot(away.x, away.z) <= radius
              && (spot.isOnGround() || Math.abs(away.y) <= Math.max(HEADROOM, radius / 2));
        })
        .toList();
  }

  private Vector3d inWorld(Spot spot) {
    return toWorld.transformPosition(spot.position(ground));
  }

  private List<Spot> sow(Vector3d middle, double radius) {
    SpacingGrid taken = new SpacingGrid(scatter.spacing());
    within(middle, radius + scatter.spacing()).forEach(spot -> taken.add(inWorld(spot)));
    List<Spot> sown = new ArrayList<>();
    double tries =
        Math.clamp(TRIES * Math.PI * Math.pow(radius / scatter.spacing(), 2), 1, MAX_TRIES);
    for (int i = 0; i < tries; i++) {
      Vector3d point =
          new Vector3d(radius * Math.sqrt(dice.nextDouble()), 0, 0)
              .rotateY(dice.nextDouble(Math.TAU))
              .add(middle);
      Spot spot =
          !taken.isFree(point)
              ? null
              : ground != null && followsGround() ? onGround(ground, point) : onSurface(point);
      // Rounding may have brought it nearer to another.
      if (spot != null && taken.isFree(inWorld(spot))) {
        taken.add(inWorld(spot));
        sown.add(spot);
      }
    }
    return sown;
  }

  private @Nullable Spot onGround(Ground terrain, Vector3d point) {
    Vec3 local = toCentimetres(point);
    Spot spot = Spot.onGround(local.x(), local.z());
    Vector3d at = inWorld(spot);
    Vector3d normal =
        inWorld(Spot.onGround(local.x(), local.z() + 0.1))
            .sub(at)
            .cross(inWorld(Spot.onGround(local.x() + 0.1, local.z())).sub(at))
            .normalize();
    if (!terrain.covers(local.x(), local.z()) || isSteep(Math.abs(normal.y))) {
      return null;
    }
    Picking.Hit built = below(at.x, sky, at.z);
    return built != null && built.point().y() > at.y - 0.01 ? null : spot;
  }

  private @Nullable Spot onSurface(Vector3d point) {
    Picking.Hit hit = below(point.x, point.y + HEADROOM, point.z);
    if (surface == NodeTable.NONE) {
      return hit != null && hit.point().y() >= 0
          ? null
          : Spot.at(toCentimetres(point.setComponent(1, 0)));
    }
    return hit == null || hit.slot() != surface || isSteep(hit.normal().y())
        ? null
        : Spot.at(toCentimetres(hit.point().toVector()));
  }

  private Picking.@Nullable Hit below(double x, double y, double z) {
    return solids.apply(new Ray(new Vector3d(x, y, z), new Vector3d(0, -1, 0)));
  }

  private boolean isSteep(double normalY) {
    return normalY < Math.cos(Math.toRadians(scatter.maxSlope())) - 1e-9;
  }

  private Vec3 toCentimetres(Vector3d inWorld) {
    return Vec3.of(toLocal.transformPosition(inWorld, new Vector3d()))
        .map(metres -> Numbers.round(metres, 2));
  }
}
