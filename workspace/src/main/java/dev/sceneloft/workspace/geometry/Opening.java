package dev.sceneloft.workspace.geometry;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.MapMesh;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Bounds;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.edit.NumberEntry;
import dev.sceneloft.workspace.edit.TypedNumbers;
import dev.sceneloft.workspace.picking.Picking;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A door, a window or an arch that is being drawn on a wall. Immutable.
 *
 * @param to where the pointer is, in the wall's space
 * @param usual the width and the height that it has where the pointer has not been dragged
 * @param floor the height in the world that it stands on; null for one that does not stand
 */
public record Opening(
    Shape shape,
    Workplane wall,
    Vec3 to,
    double grid,
    Vector2dc usual,
    @Nullable Double floor,
    TypedNumbers typed) {
  private static final int ARCH_SEGMENTS = 12;

  /** What is cut, with its first width and height. */
  public enum Shape {
    DOOR(1.2, 2.2),
    WINDOW(1, 1),
    ARCH(2, 2.5);

    private final double width;
    private final double height;

    Shape(double width, double height) {
      this.width = width;
      this.height = height;
    }

    public Vector2dc size() {
      return new Vector2d(width, height);
    }
  }

  /** On the map mesh that a ray meets; null if it meets none. */
  public static @Nullable Opening start(
      Shape shape,
      SolidEdits solids,
      DrawList scene,
      Viewpoint view,
      Ray ray,
      double grid,
      Vector2dc usual) {
    Workplane wall = Workplane.at(scene, view, ray);
    PlacedMesh hit =
        wall == null || !solids.tree().contains(wall.slot())
            ? null
            : solids.among(IntStream.of(wall.slot())).findFirst().orElse(null);
    if (wall == null || hit == null) {
      return null;
    }
    Double floor = shape != Shape.WINDOW && wall.isWall() ? floorAt(scene, wall, hit) : null;
    return new Opening(shape, wall, wall.start(), grid, usual, floor, TypedNumbers.NONE);
  }

  /** The higher of the floors on the wall's two sides, or else the wall's foot. */
  private static double floorAt(DrawList scene, Workplane wall, PlacedMesh hit) {
    double floor = hit.bounds().across(1, 0);
    Span section = Span.through(hit, wall, wall.start());
    for (double side :
        new double[] {
          wall.start().y() + 0.02, section == null ? wall.start().y() + 0.02 : section.back() - 0.02
        }) {
      Picking.Hit below =
          Picking.pick(
              scene,
              new Ray(wall.toWorld(wall.start().with(1, side)), new Vector3d(0, -1, 0)),
              slot -> scene.tree().data(slot).components().has(MapMesh.TYPE.name()));
      floor = below == null ? floor : Math.max(floor, below.point().y());
    }
    return Numbers.round(floor, 4);
  }

  public Opening spreadTo(Ray ray) {
    return new Opening(
        shape, wall, requireNonNullElse(wall.pointOf(ray), to), grid, usual, floor, typed);
  }

  public Opening with(TypedNumbers numbers) {
    return new Opening(shape, wall, to, grid, usual, floor, numbers);
  }

  public double width() {
    return size(0, dragged(0), usual.x());
  }

  /** One that stands on a floor is as high as the top of the drag. */
  public double height() {
    double fromFloor =
        floor == null || dragged(2) == 0
            ? dragged(2)
            : Math.rint((-Math.min(wall.start().z(), to.z()) - floor) / grid) * grid;
    return size(1, fromFloor, usual.y());
  }

  private double size(int place, double dragged, double otherwise) {
    return Numbers.round(
        Math.min(
            Workplane.MAX_SIZE, typed.size(place, dragged == 0 ? otherwise : Math.abs(dragged))),
        6);
  }

  /** A hand that shakes in a click may cross a line of the grid, and that is no drag. */
  private double dragged(int axis) {
    return Math.abs(to.get(axis) - wall.start().get(axis)) < grid / 2
        ? 0
        : wall.snap(to, grid).get(axis) - wall.snap(wall.start(), grid).get(axis);
  }

  /** From the first corner the way that the pointer went, or else on both sides of it. */
  private double lowEnd(int axis, double size) {
    return wall.snap(wall.start(), grid).get(axis) + (Math.signum(dragged(axis)) - 1) * size / 2;
  }

  /** The low end of Z is the top. */
  private double top() {
    return floor == null ? lowEnd(2, height()) : -floor - height();
  }

  /** Counter-clockwise, in the wall's space. */
  public List<Vec3> outline() {
    double left = lowEnd(0, width());
    double bottom = top() + height();
    double y = wall.start().y();
    double rise = shape == Shape.ARCH ? Math.min(width() / 2, height()) : 0;
    int segments = shape == Shape.ARCH ? ARCH_SEGMENTS : 1;
    return Stream.concat(
            Stream.of(new Vec3(left, y, bottom), new Vec3(left + width(), y, bottom)),
            IntStream.rangeClosed(0, segments)
                .mapToDouble(i -> Math.PI * i / segments)
                .mapToObj(angle ->
                    new Vec3(
                        left + width() / 2 * (1 + Math.cos(angle)),
                        y,
                        top() + rise * (1 - Math.sin(angle)))))
        .map(Blockout::rounded)
        .distinct()
        .toList();
  }

  public String readout() {
    return NumberEntry.showSize(width(), height());
  }

  /** Cuts it through the wall, and through any that stands back to back with that. */
  public Edit cut(SolidEdits solids) {
    return draft -> {
      List<Vec3> outline = outline();
      Bounds reach = new Bounds();
      for (double depth : new double[] {Wall.LEAD, -Workplane.MAX_SIZE}) {
        outline.forEach(corner -> reach.add(wall.toWorld(corner.with(1, corner.y() + depth))));
      }
      Wall section =
          Wall.behind(
              solids.among(IntStream.of(wall.slot())).findFirst().orElseThrow(),
              solids.near(reach),
              wall,
              new Vec3(lowEnd(0, width()), wall.start().y(), top()),
              width(),
              height());
      Blockout cutter =
          Block.prism(
              outline.stream().map(corner -> corner.with(1, section.back())).toList(),
              1,
              section.front());
      return solids
          .cut(FaceEdits.transformed(cutter, new Matrix4d(wall.axes())), section.meshes())
          .writeTo(draft);
    };
  }
}
