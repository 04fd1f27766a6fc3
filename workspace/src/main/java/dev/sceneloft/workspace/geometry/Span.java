package dev.sceneloft.workspace.geometry;

import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.Face;
import dev.sceneloft.runtime.geometry.Polygons;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Ray;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Where a wall begins and ends along a workplane's normal. The front is the higher. */
record WallSection(double front, double back) {
  /** A curved wall may stand this far in front of the plane, in metres. */
  static final double LEAD = 0.5;

  /** Walls with no more than this between them are one. */
  private static final double GAP = 0.02;

  /** Where it is probed. No fraction is round, so that no probe runs along an edge. */
  private static final double[] PROBES = {0.0113, 0.4937, 0.9871};

  private record Crossing(double at, boolean enters) {}

  /**
   * That behind a rectangle, from its corner with the lowest X and Z. A probe that goes much deeper
   * than most runs along a floor or a side wall, and does not count.
   */
  static WallSection across(
      List<PlacedMesh> meshes, Workplane wall, Vec3 corner, double width, double height) {
    List<WallSection> found = new ArrayList<>();
    for (double x : PROBES) {
      for (double z : PROBES) {
        Optional.ofNullable(
                through(
                    meshes,
                    wall,
                    new Vec3(corner.x() + x * width, corner.y(), corner.z() + z * height)))
            .ifPresent(found::add);
      }
    }
    if (found.isEmpty()) {
      throw new BadInput(
          "there is no closed wall behind it; a flipped box or a lone face has no thickness to cut through");
    }
    found.sort(Comparator.comparingDouble(WallSection::thickness));
    double usual = found.get((found.size() - 1) / 2).thickness();
    found.removeIf(section -> section.thickness() > 2 * usual + GAP);
    DoubleSummaryStatistics fronts =
        found.stream().mapToDouble(WallSection::front).summaryStatistics();
    DoubleSummaryStatistics backs =
        found.stream().mapToDouble(WallSection::back).summaryStatistics();
    return new WallSection(fronts.getMax() + slack(fronts), backs.getMin() - slack(backs));
  }

  /** A surface that is not flat may bulge between the probes. */
  private static double slack(DoubleSummaryStatistics ends) {
    double spread = ends.getMax() - ends.getMin();
    return spread < 2e-6 ? 0 : Math.max(spread, 0.001);
  }

  /** That behind one point, or null if nothing solid begins near it. */
  static @Nullable WallSection through(List<PlacedMesh> meshes, Workplane wall, Vec3 point) {
    Ray probe = new Ray(wall.toWorld(point), wall.normal());
    List<Crossing> crossings = new ArrayList<>();
    meshes.forEach(placed ->
        cross(placed.mesh(), probe.into(placed.toWorld().invertAffine(new Matrix4d())), crossings));
    crossings.sort(
        Comparator.comparingDouble(crossing -> -crossing.at() - (crossing.enters() ? GAP : 0)));
    int inside = 0;
    double front = 0;
    for (Crossing crossing : crossings) {
      front = inside == 0 ? crossing.at() : front;
      inside += crossing.enters() ? 1 : -1;
      if (inside == 0 && !crossing.enters() && crossing.at() < -1e-4) {
        return front < -LEAD ? null : new WallSection(point.y() + front, point.y() + crossing.at());
      }
    }
    return null;
  }

  /** Where a line meets a mesh's faces, for one who goes against its direction. */
  private static void cross(Blockout mesh, Ray line, List<Crossing> into) {
    Vector3d direction = line.direction().normalize(new Vector3d());
    Vector2d through = Polygons.flattened(List.of(new Vector3d(line.origin())), direction)[0];
    Vector2d[] seen =
        Polygons.flattened(mesh.vertices().stream().map(Vec3::toVector).toList(), direction);
    for (Face face : mesh.faces()) {
      if (surrounds(face, seen, through)) {
        List<Vector3d> outline = mesh.outline(face);
        Vector3d normal = Polygons.normal(outline);
        double facing = normal.dot(line.direction());
        into.add(
            new Crossing(outline.getFirst().sub(line.origin()).dot(normal) / facing, facing > 0));
      }
    }
  }

  /** By the even-odd rule. */
  private static boolean surrounds(Face face, Vector2d[] vertices, Vector2d point) {
    boolean inside = false;
    for (int i = 0; i < face.corners().size(); i++) {
      Vector2d from = vertices[face.corner(i)];
      Vector2d to = vertices[face.corner(i + 1)];
      inside ^=
          (from.y > point.y) != (to.y > point.y)
              && (Polygons.turn(from, to, point) > 0) == (to.y > from.y);
    }
    return inside;
  }

  private double thickness() {
    return front - back;
  }
}
