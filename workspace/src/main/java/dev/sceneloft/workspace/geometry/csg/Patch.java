package dev.sceneloft.workspace.geometry.csg;

import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.Polygons;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.commons.geometry.euclidean.threed.PlaneConvexSubset;
import org.apache.commons.geometry.euclidean.threed.Planes;
import org.apache.commons.geometry.euclidean.threed.Vector3D;
import org.apache.commons.numbers.core.Precision;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * What is left of one face, as convex pieces.
 *
 * @param outline the face before any cut
 * @param isWhole whether that outline still stands for it
 */
record Patch(
    List<Vector3d> outline, int material, List<PlaneConvexSubset> pieces, boolean isWhole) {
  /** Points this near each other, in metres, are one. Vertices are kept to a tenth of it. */
  static final double TOLERANCE = 1e-5;

  /**
   * The library's unit of length, in metres. It has one tolerance for lengths and angles, and in
   * metres would take a long edge that barely crosses a plane for parallel to it.
   */
  static final double UNIT = 4096;

  /** So fine that the library takes any triangle with an area. */
  private static final Precision.DoubleEquivalence EXACT =
      Precision.doubleEquivalenceOfEpsilon(1e-22);

  static List<Patch> of(Blockout mesh) {
    return mesh.faces().stream()
        .map(face -> {
          List<Vector3d> outline = mesh.outline(face);
          return new Patch(outline, face.material(), triangles(outline), true);
        })
        .toList();
  }

  private static List<PlaneConvexSubset> triangles(List<Vector3d> outline) {
    List<PlaneConvexSubset> found = new ArrayList<>();
    int[] corners = Polygons.triangulate(outline);
    for (int i = 0; i < corners.length; i += 3) {
      Vector3D a = point(outline.get(corners[i]));
      Vector3D b = point(outline.get(corners[i + 1]));
      Vector3D c = point(outline.get(corners[i + 2]));
      if (a.vectorTo(b).cross(a.vectorTo(c)).norm() > 1e-12 / (UNIT * UNIT)) {
        found.add(Planes.triangleFromVertices(a, b, c, EXACT));
      }
    }
    return found;
  }

  static Vector3D point(Vector3dc point) {
    return Vector3D.of(point.x(), point.y(), point.z()).multiply(1 / UNIT);
  }

  static List<Vector3d> corners(PlaneConvexSubset piece) {
    return piece.getVertices().stream().map(at -> new Vector3d(at.toArray()).mul(UNIT)).toList();
  }

  /** With each piece replaced by those of its parts that are kept, which may be itself. */
  Patch clipped(Function<PlaneConvexSubset, List<PlaneConvexSubset>> keep) {
    List<PlaneConvexSubset> kept =
        pieces.stream().flatMap(piece -> keep.apply(piece).stream()).toList();
    return kept.equals(pieces) ? this : new Patch(outline, material, kept, false);
  }

  /** To be outlined anew, with its neighbours in the same plane. */
  Patch rebuilt() {
    return new Patch(outline, material, pieces, false);
  }

  Patch reversed(int newMaterial) {
    return new Patch(
        outline.reversed(),
        newMaterial,
        pieces.stream().map(PlaneConvexSubset::reverse).toList(),
        false);
  }

  double area() {
    return pieces.stream().mapToDouble(PlaneConvexSubset::getSize).sum();
  }
}
