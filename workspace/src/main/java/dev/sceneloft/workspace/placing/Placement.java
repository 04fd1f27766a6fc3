package dev.sceneloft.workspace.placing;

import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.workspace.picking.Picking;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Where new nodes go: a point of a surface, and how they are put on it.
 *
 * @param normal which way the surface faces there
 * @param grid the step that they snap to along the surface, in metres; 0 for none
 * @param aligned whether they turn to the surface
 * @param surface finds the rest of that surface, which need not be flat
 */
public record Placement(Vec3 point, Vec3 normal, double grid, boolean aligned, Surface surface) {
  private static final Vec3 UP = new Vec3(0, 1, 0);

  /** The shape that was aimed at. */
  @FunctionalInterface
  public interface Surface {
    Picking.@Nullable Hit meet(Ray ray);
  }

  /** On level ground. */
  public static Placement at(Vec3 point) {
    return new Placement(point, UP, 0, false, _ -> null);
  }

  /** On the shape that a ray has met. */
  public static Placement on(DrawList scene, Picking.Hit hit) {
    return new Placement(
        hit.point(),
        hit.normal(),
        0,
        false,
        ray -> Picking.pick(scene, ray, slot -> slot == hit.slot()));
  }

  public Placement with(double newGrid, boolean isAligned) {
    return new Placement(point, normal, newGrid, isAligned, surface);
  }

  /** The world axis that is nearest the normal. The other two run along the surface. */
  int outAxis() {
    return normal.toVector().maxComponent();
  }

  /** Whether it is too steep to stand on, and no ceiling. */
  boolean isWall() {
    return Math.abs(normal.y()) < 0.5;
  }

  /** The same surface, over or under another point. Past its edge, its plane goes on. */
  Placement movedTo(Vec3 wanted) {
    int axis = outAxis();
    Vector3d out = new Vector3d().setComponent(axis, Math.signum(normal.get(axis)));
    Vector3d slide = wanted.toVector().sub(point.toVector());
    Vector3d onPlane =
        wanted.toVector().fma(-slide.dot(normal.toVector()) / out.dot(normal.toVector()), out);
    // A surface that is farther off than the way there is another part of the shape.
    double reach = onPlane.distance(point.toVector()) + 0.01;
    Picking.Hit hit =
        surface.meet(new Ray(new Vector3d(onPlane).fma(reach, out), out.negate(new Vector3d())));
    return hit != null && hit.distance() < 2 * reach
        ? new Placement(hit.point(), hit.normal(), grid, aligned, surface)
        : new Placement(Vec3.of(onPlane), normal, grid, aligned, surface);
  }
}
