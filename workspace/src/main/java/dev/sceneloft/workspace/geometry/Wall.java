package dev.sceneloft.workspace.geometry;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The map meshes that an opening goes through, and where they begin and end along a workplane's
 * normal. Whatever else reaches into the opening, such as stairs or a partition, is left whole.
 */
record Wall(List<PlacedMesh> meshes, double front, double back) {
  /** A curved wall may stand this far in front of the plane, in metres. */
  static final double LEAD = 0.5;

  /** Walls with no more than this between them are one. */
  private static final double GAP = 0.02;

  /** What stands behind a thin wall and is deeper than this is no wall. */
  private static final double THICKEST = 1;

  /** Where it is probed. No fraction is round, so that no probe runs along an edge. */
  private static final double[] PROBES = {0.0113, 0.4937, 0.9871};

  /** That behind a rectangle, from its corner with the lowest X and Z. */
  static Wall behind(
      PlacedMesh aimedAt,
      List<PlacedMesh> near,
      Workplane plane,
      Vec3 corner,
      double width,
      double height) {
    List<Vec3> points =
        IntStream.range(0, 9)
            .mapToObj(i ->
                new Vec3(
                    corner.x() + PROBES[i % 3] * width,
                    corner.y(),
                    corner.z() + PROBES[i / 3] * height))
            .toList();
    List<Span> spans = new ArrayList<>(spansOf(aimedAt, plane, points, corner.y()));
    if (spans.isEmpty()) {
      throw new BadInput(
          "there is no closed wall behind it; a flipped box or a lone face has no thickness to cut through");
    }
    List<PlacedMesh> meshes = new ArrayList<>(List.of(aimedAt));
    List<PlacedMesh> others =
        new ArrayList<>(near.stream().filter(other -> other.slot() != aimedAt.slot()).toList());
    double deepest = Math.max(THICKEST, 2 * spans.getFirst().length()) + GAP;
    List<Span> own = List.copyOf(spans);
    for (int before = 0; before < meshes.size(); ) {
      before = meshes.size();
      double back = spans.stream().mapToDouble(Span::back).max().orElseThrow();
      List<Span> further = new ArrayList<>();
      for (PlacedMesh other : List.copyOf(others)) {
        List<Span> behind =
            spansOf(other, plane, points, back).stream()
                .filter(span -> span.front() >= back - GAP && span.length() <= deepest)
                .toList();
        boolean backsIt = behind.size() > points.size() / 2;
        if (backsIt
            || spansOf(other, plane, points, corner.y()).stream()
                .anyMatch(span -> own.stream().anyMatch(span::isLevelWith))) {
          meshes.add(other);
          others.remove(other);
          further.addAll(backsIt ? behind : List.of());
        }
      }
      if (!further.isEmpty()) {
        spans = further;
      }
    }
    DoubleSummaryStatistics fronts = own.stream().mapToDouble(Span::front).summaryStatistics();
    DoubleSummaryStatistics backs = spans.stream().mapToDouble(Span::back).summaryStatistics();
    return new Wall(meshes, fronts.getMax() + slack(fronts), backs.getMin() - slack(backs));
  }

  /**
   * Those of a mesh that go on behind a depth, the shortest first. A probe that goes much deeper
   * than others runs along a floor or a side wall, and does not count.
   */
  private static List<Span> spansOf(
      PlacedMesh placed, Workplane plane, List<Vec3> points, double depth) {
    List<Span> found =
        points.stream()
            .flatMap(point -> Stream.ofNullable(Span.through(placed, plane, point.with(1, depth))))
            .filter(span -> span.front() >= depth - LEAD)
            .sorted(Comparator.comparingDouble(Span::length))
            .toList();
    return found.stream()
        .filter(span -> span.length() <= 2 * found.get((found.size() - 1) / 3).length() + GAP)
        .toList();
  }

  /** A surface that is not flat may bulge between the probes. */
  private static double slack(DoubleSummaryStatistics ends) {
    double spread = ends.getMax() - ends.getMin();
    return spread < 2e-6 ? 0 : Math.max(spread, 0.001);
  }
}
