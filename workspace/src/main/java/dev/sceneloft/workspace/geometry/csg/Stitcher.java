package dev.sceneloft.workspace.geometry.csg;

import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.Face;
import dev.sceneloft.runtime.geometry.Polygons;
import dev.sceneloft.runtime.value.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.geometry.euclidean.threed.PlaneConvexSubset;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * Makes a mesh of the pieces that a boolean has left, with as few faces and vertices as will do.
 */
final class Stitcher {
  private final Vertices vertices;
  private final List<Sheet> sheets = new ArrayList<>();

  /** The loops of one untouched face, or of all pieces that share a plane and a material. */
  private record Sheet(
      Vector3d point, Vector3d normal, int material, boolean isWhole, List<List<Integer>> loops) {
    boolean holds(List<Vector3d> outline, Vector3d facing, int paint) {
      return paint == material && facing.dot(normal) > 0.9 && isFlat(outline, point, normal);
    }
  }

  private Stitcher(double reach) {
    vertices = new Vertices(reach);
  }

  /** Null if there are no pieces. Points within {@code reach} of each other are welded. */
  static @Nullable Blockout stitch(List<Patch> patches, double reach) {
    Stitcher stitcher = new Stitcher(reach);
    // The corners that were there before are the exact ones, so new points are welded to them.
    patches.stream().filter(Patch::isWhole).forEach(patch -> stitcher.weld(patch.outline()));
    patches.stream()
        .filter(patch -> !patch.isWhole())
        .sorted(Comparator.comparingDouble(Patch::area).reversed())
        .forEach(stitcher::add);
    patches.stream().filter(Patch::isWhole).forEach(stitcher::add);
    return stitcher.mesh();
  }

  private static boolean isFlat(List<Vector3d> outline, Vector3d point, Vector3d normal) {
    return outline.stream()
        .allMatch(corner -> Math.abs(corner.dot(normal) - point.dot(normal)) <= Patch.TOLERANCE);
  }

  private void add(Patch patch) {
    List<Vector3d> outline = patch.outline();
    if (patch.isWhole()) {
      sheets.add(
          new Sheet(
              outline.getFirst(),
              Polygons.normal(outline),
              patch.material(),
              true,
              List.of(weld(outline))));
      return;
    }
    boolean flat = isFlat(outline, outline.getFirst(), Polygons.normal(outline));
    for (PlaneConvexSubset piece : patch.pieces()) {
      List<Vector3d> corners = Patch.corners(piece);
      sheetFor(flat ? outline : corners, patch).loops().add(weld(corners));
    }
  }

  private Sheet sheetFor(List<Vector3d> outline, Patch patch) {
    Vector3d normal = Polygons.normal(outline);
    for (Sheet sheet : sheets) {

      if (sheet.holds(outline, normal, patch.material())) {
        return sheet;
      }
    }
    sheets.add(new Sheet(outline.getFirst(), normal, patch.material(), false, new ArrayList<>()));
    return sheets.getLast();
  }

  private List<Integer> weld(List<Vector3d> outline) {
    return outline.stream().map(vertices::weld).toList();
  }

  private @Nullable Blockout mesh() {
    Set<Integer> corners = new HashSet<>();
    List<List<List<Integer>>> outlines = new ArrayList<>();
    for (Sheet sheet : sheets) {
      List<List<Integer>> loops = sheet.loops().stream().map(vertices::withJunctions).toList();
      if (sheet.isWhole()) {
        corners.addAll(sheet.loops().getFirst());
      } else {
        loops = new PlanarRegion(vertices, sheet.normal()).outlines(loops);
        loops.forEach(loop -> addCorners(loop, corners));
      }
      outlines.add(loops);
    }
    List<Face> faces = new ArrayList<>();
    for (int i = 0; i < sheets.size(); i++) {
      Sheet sheet = sheets.get(i);
      List<List<Integer>> loops =
          outlines.get(i).stream()
              .map(loop -> loop.stream().filter(corners::contains).toList())
              .filter(loop -> loop.size() > 2)
              .toList();
      boolean isSimple =
          sheet.isWhole()
              && loops.stream().allMatch(loop -> Set.copyOf(loop).size() == loop.size());
      (isSimple ? loops : new PlanarRegion(vertices, sheet.normal()).simplePolygons(loops))
          .forEach(loop -> faces.add(new Face(loop, sheet.material())));
    }
    if (faces.isEmpty()) {
      return null;
    }
    partSharedEdges(faces);
    Map<Integer, Integer> numbers = new LinkedHashMap<>();
    faces.replaceAll(face ->
        face.with(
            face.corners().stream()
                .map(corner -> numbers.computeIfAbsent(corner, _ -> numbers.size()))
                .toList()));
    return new Blockout(
        numbers.keySet().stream()
            .map(vertex -> Blockout.rounded(Vec3.of(vertices.get(vertex))))
            .toList(),
        faces);
  }

  private void addCorners(List<Integer> loop, Set<Integer> corners) {
    Face face = new Face(loop, 0);
    for (int i = 0; i < loop.size(); i++) {
      if (!vertices.isBetween(face.corner(i - 1), face.corner(i), face.corner(i + 1))) {
        corners.add(face.corner(i));
      }
    }
  }

  /**
   * Where two solids touch along an edge, four faces meet. Each further pair gets a vertex of its
   * own in the middle, so that every edge has two faces.
   */
  private void partSharedEdges(List<Face> faces) {
    Map<List<Integer>, Integer> uses = new HashMap<>();
    Map<List<Integer>, Integer> middles = new HashMap<>();
    faces.replaceAll(face -> {
      List<Integer> loop = new ArrayList<>();
      face.edges()
          .forEach(edge -> {
            int from = edge.getFirst();
            int to = edge.getLast();
            int use = uses.merge(edge, 1, Integer::sum);
            loop.add(from);
            if (use > 1) {
              loop.add(
                  middles.computeIfAbsent(
                      List.of(Math.min(from, to), Math.max(from, to), use),
                      _ ->
                          vertices.add(
                              vertices.get(from).lerp(vertices.get(to), 0.5, new Vector3d()))));
            }
          });
      return face.with(loop);
    });
  }
}
