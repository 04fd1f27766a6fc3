package dev.sceneloft.workspace.geometry.csg;

import dev.sceneloft.runtime.view.Bounds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.geometry.core.partitioning.Split;
import org.apache.commons.geometry.euclidean.threed.Plane;
import org.apache.commons.geometry.euclidean.threed.PlaneConvexSubset;
import org.apache.commons.geometry.euclidean.threed.Planes;
import org.apache.commons.geometry.euclidean.threed.Vector3D;
import org.apache.commons.numbers.core.Precision;
import org.jspecify.annotations.Nullable;

/** The inside of a closed mesh, as a BSP tree that says which parts of a polygon lie in it. */
final class Solid {
  private static final Precision.DoubleEquivalence PRECISION =
      Precision.doubleEquivalenceOfEpsilon(Patch.TOLERANCE / Patch.UNIT);

  private final @Nullable Cut root;

  /**
   * A node of the tree. With no cut behind it that side is inside, and with none ahead, outside.
   * The library's own tree trims each plane to its cell, which fails for the nearly parallel planes
   * that rounding leaves.
   */
  private record Cut(Plane plane, @Nullable Cut behind, @Nullable Cut ahead) {}

  /** The side of a polygon that counts, where it lies on the solid's surface. */
  enum Side {
    FRONT,
    BACK
  }

  /**
   * It only answers for polygons in the box {@code near}, which keeps a large mesh's tree small.
   */
  Solid(List<Patch> faces, Bounds near) {
    List<PlaneConvexSubset> all = faces.stream().flatMap(patch -> patch.pieces().stream()).toList();
    List<Plane> box = boxAround(near);
    List<PlaneConvexSubset> nearby =
        all.stream().flatMap(piece -> Stream.ofNullable(behind(piece, box))).toList();
    // The largest come first, because their planes are the most exact.
    root =
        partition(
            (nearby.isEmpty() ? all : nearby)
                .stream()
                    .sorted(Comparator.comparingDouble(PlaneConvexSubset::getSize).reversed())
                    .toList());
  }

  /** The parts of a polygon that have the solid, or else open space, on one side. */
  List<PlaneConvexSubset> keep(PlaneConvexSubset polygon, Side side, boolean inside) {
    return keep(root, false, polygon, side, inside);
  }

  /** The parts that have it on both sides, and so are not on the solid's surface. */
  List<PlaneConvexSubset> keepClear(PlaneConvexSubset polygon, boolean inside) {
    return keep(polygon, Side.FRONT, inside).stream()
        .flatMap(part -> keep(part, Side.BACK, inside).stream())
        .toList();
  }

  private static List<PlaneConvexSubset> keep(
      @Nullable Cut cut, boolean isBehind, PlaneConvexSubset polygon, Side side, boolean inside) {
    if (cut == null) {
      return isBehind == inside ? List.of(polygon) : List.of();
    }
    Split<PlaneConvexSubset> split = polygon.split(cut.plane());
    PlaneConvexSubset minus = split.getMinus();
    PlaneConvexSubset plus = split.getPlus();
    if (minus == null || plus == null) {
      boolean ahead =
          minus == null
              && (plus != null
                  || cut.plane().similarOrientation(polygon.getPlane()) == (side == Side.FRONT));
      return keep(ahead ? cut.ahead() : cut.behind(), !ahead, polygon, side, inside);
    }
    List<PlaneConvexSubset> kept = new ArrayList<>(keep(cut.behind(), true, minus, side, inside));
    kept.addAll(keep(cut.ahead(), false, plus, side, inside));
    return kept.equals(List.of(minus, plus)) ? List.of(polygon) : kept;
  }

  private static @Nullable Cut partition(List<PlaneConvexSubset> pieces) {
    if (pieces.isEmpty()) {
      return null;
    }
    PlaneConvexSubset first = pieces.getFirst();
    Plane plane =
        Planes.fromPointAndNormal(
            first.getVertices().getFirst(), first.getPlane().getNormal(), PRECISION);
    List<Split<PlaneConvexSubset>> splits =
        pieces.stream().skip(1).map(piece -> piece.split(plane)).toList();
    return new Cut(
        plane,
        partition(splits.stream().map(Split::getMinus).filter(Objects::nonNull).toList()),
        partition(splits.stream().map(Split::getPlus).filter(Objects::nonNull).toList()));
  }

  private static List<Plane> boxAround(Bounds near) {
    Bounds bounds = new Bounds();
    IntStream.of(0, 7).forEach(corner -> bounds.add(near.corner(corner), 0.0137));
    return Stream.of(Vector3D.Unit.PLUS_X, Vector3D.Unit.PLUS_Y, Vector3D.Unit.PLUS_Z)
        .flatMap(axis ->
            Stream.of(
                Planes.fromPointAndNormal(Patch.point(bounds.corner(7)), axis, PRECISION),
                Planes.fromPointAndNormal(Patch.point(bounds.corner(0)), axis.negate(), PRECISION)))
        .toList();
  }

  private static @Nullable PlaneConvexSubset behind(PlaneConvexSubset piece, List<Plane> planes) {
    PlaneConvexSubset rest = piece;
    for (int i = 0; i < planes.size() && rest != null; i++) {
      rest = rest.split(planes.get(i)).getMinus();
    }
    return rest;
  }
}
