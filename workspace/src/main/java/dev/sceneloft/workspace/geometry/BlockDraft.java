package dev.sceneloft.workspace.geometry;

import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.geometry.MapMesh;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.runtime.world.Directions;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.NumberEntry;
import dev.sceneloft.workspace.edit.TypedNumbers;
import dev.sceneloft.workspace.picking.Picking;
import java.util.function.ToDoubleFunction;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A block that is being drawn: first its footprint on a surface, and then its height. Immutable.
 *
 * @param to the corner that the pointer has reached, in the surface's space
 * @param typed the width, depth, height and steps that have been typed
 * @param turns the quarter turns of a ramp or stairs from the way that they were dragged
 */
public record BlockDraft(
    Block block,
    Workplane plane,
    Vec3 to,
    double height,
    double grid,
    TypedNumbers typed,
    int turns) {
  private static final double ROOM_HEIGHT = 3;

  /** At what a ray meets of a scene, or else of the ground; null if it meets neither. */
  public static @Nullable BlockDraft start(
      Block block, DrawList scene, Viewpoint view, Ray ray, double grid) {
    Workplane plane = Workplane.at(scene, view, ray);
    if (plane != null && block == Block.ROOM && plane.isWall() && plane.slot() != NodeTable.NONE) {
      // A room that is begun on a wall stands beside it.
      double foot = scene.bounds(Selection.of(plane.slot()).toBitSet()).across(1, 0);
      plane = Workplane.level(Vec3.of(plane.toWorld(plane.start())).with(1, foot));
    }
    return plane == null
        ? null
        : new BlockDraft(
            block,
            plane,
            plane.snap(plane.start(), grid),
            usualHeight(block),
            grid,
            TypedNumbers.NONE,
            0);
  }

  private static double usualHeight(Block block) {
    return block == Block.ROOM ? ROOM_HEIGHT : 1;
  }

  /** Its first corner, in the world. */
  public Vector3d start() {
    return plane.toWorld(from());
  }

  private Vec3 from() {
    return plane.snap(plane.start(), grid);
  }

  public BlockDraft with(TypedNumbers numbers) {
    return new BlockDraft(block, plane, to, height, grid, numbers, turns);
  }

  public BlockDraft turned() {
    return new BlockDraft(block, plane, to, height, grid, typed, turns + 1);
  }

  /** {@code scene} is without the block. */
  public BlockDraft spreadTo(DrawList scene, Viewpoint view, Ray ray) {
    Vec3 point = plane.pointOf(ray);
    if (point == null) {
      return this;
    }
    BlockDraft spread =
        new BlockDraft(block, plane, plane.snap(point, grid), height, grid, typed, turns);
    return view.isOrthographic() && view.forward().y < -0.99 ? spread.restingOn(scene) : spread;
  }

  /**
   * From above, a drag that begins on a wall's top may be for a roof, or for a room beside it. Of
   * the surfaces under the four corners, it takes the one nearest to where it began.
   */
  private BlockDraft restingOn(DrawList scene) {
    double above = scene.bounds().isEmpty() ? 1 : scene.bounds().across(1, 1) + 1;
    ToDoubleFunction<Vector3d> heightAt =
        point -> {
          Picking.Hit hit =
              Picking.pick(scene, new Ray(point.setComponent(1, above), new Vector3d(0, -1, 0)));
          return hit == null ? 0 : hit.point().y();
        };
    double began = heightAt.applyAsDouble(plane.toWorld(plane.start()));
    double nearest = Double.POSITIVE_INFINITY;
    for (int corner = 0; corner < 4; corner++) {
      Vector3d inside =
          new Vector3d(corner % 2 - 0.5, 0, (corner >> 1) - 0.5)
              .mul(size().toVector().sub(0.02, 0, 0.02))
              .add(middle());
      double under = heightAt.applyAsDouble(inside);
      nearest = Math.abs(under - began) < Math.abs(nearest - began) ? under : nearest;
    }
    return new BlockDraft(block, plane.at(nearest), to, height, grid, typed, turns);
  }

  /**
   * As high as the pointer has been taken above its last corner. A room, and any block that is seen
   * from above, go up and down from their usual height.
   */
  public BlockDraft raiseTo(Viewpoint view, Ray ray) {
    Vector3d up = plane.normal();
    Vector3d corner = plane.toWorld(to.with(1, from().y()));
    boolean fromAbove = Math.abs(ray.direction().dot(up)) >= 0.99;
    Vector3d point =
        ray.onPlane(corner, fromAbove ? up : Directions.level(new Vector3d(ray.direction()), up));
    if (point == null) {
      return this;
    }
    double travel =
        point.sub(corner).dot(fromAbove ? view.orientation().getColumn(1, new Vector3d()) : up);
    double metres =
        (fromAbove || block == Block.ROOM ? usualHeight(block) : 0)
            + Math.rint(travel / grid) * grid;
    return new BlockDraft(
        block,
        plane,
        to,
        Math.clamp(metres, grid, Math.max(grid, Workplane.MAX_SIZE)),
        grid,
        typed,
        turns);
  }

  /** Whether the pointer has left its first corner, or a footprint has been typed. */
  public boolean hasBegun() {
    return from().x() != to.x() || from().z() != to.z() || typed.count() > 1;
  }

  /** A footprint that is a line makes a wall, one step of the grid thick. */
  public Vec3 size() {
    return new Vec3(
            typed.size(0, Math.max(grid, Math.abs(to.x() - from().x()))),
            typed.size(2, height),
            typed.size(1, Math.max(grid, Math.abs(to.z() - from().z()))))
        .map(metres -> Numbers.round(Math.min(metres, Math.max(grid, Workplane.MAX_SIZE)), 6));
  }

  public int steps() {
    return Math.clamp(
        Math.round(typed.size(3, Block.stepsFor(uprightSize().y()))), 1, Block.MAX_STEPS);
  }

  /** Such as "2 × 4 × 1 m, 4 steps": its width, depth and height. */
  public String readout() {
    return NumberEntry.showSize(size().x(), size().z(), size().y())
        + (block == Block.STAIRS ? ", " + steps() + (steps() == 1 ? " step" : " steps") : "");
  }

  /** Adds it to the scene. {@code settings} are further fields of its map mesh. */
  public Edit place(String name, Fields settings) {
    Vec3 size = uprightSize();
    return GeometryEdits.place(
        name,
        block,
        isSideways() ? new Vec3(size.z(), size.y(), size.x()) : size,
        pose(),
        block == Block.STAIRS ? settings.with(MapMesh.STEPS, Value.of(steps())) : settings);
  }

  private boolean rises() {
    return block == Block.RAMP || block == Block.STAIRS;
  }

  /**
   * On a wall, or from the side, what is dragged is its profile. Only a cylinder points outwards.
   */
  private boolean isProfile() {
    return plane.isWall() && block != Block.CYLINDER;
  }

  /** Along the wall or X, upwards, and out of the wall or along Z. */
  private Vec3 uprightSize() {
    Vec3 size = size();
    return isProfile() ? new Vec3(size.x(), size.z(), size.y()) : size;
  }

  /** Quarter turns from rising towards -Z: to the way that the pointer mostly went, and further. */
  private int quarters() {
    double x = to.x() - from().x();
    double z = to.z() - from().z();
    int dragged;
    if (isProfile()) {
      dragged = (x < 0) == (z <= 0) ? 1 : 3;
    } else if (Math.abs(x) > Math.abs(z)) {
      dragged = x < 0 ? 1 : 3;
    } else {
      dragged = z > 0 ? 2 : 0;
    }
    return rises() ? (dragged + turns) % 4 : 0;
  }

  private boolean isSideways() {
    return quarters() % 2 == 1;
  }

  public Pose pose() {
    Matrix3d axes = new Matrix3d(plane.axes());
    Vector3d foot = middle();
    if (isProfile()) {
      axes.rotateX(-Math.PI / 2);
      foot.fma(size().y() / 2, plane.normal()).sub(0, size().z() / 2, 0);
    }
    return new Pose(
        Vec3.of(foot), Pose.anglesOf(axes.rotateY(quarters() * Math.PI / 2), Vec3.ZERO), Vec3.ONE);
  }

  private Vector3d middle() {
    Vec3 from = from();
    return plane.toWorld(
        new Vec3(
            from.x() + (to.x() < from.x() ? -0.5 : 0.5) * size().x(),
            from.y(),
            from.z() + (to.z() < from.z() ? -0.5 : 0.5) * size().z()));
  }
}
