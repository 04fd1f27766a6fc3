package dev.sceneloft.runtime.model;

import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The edges of some triangles that a drawing would show. A border or a crease always shows, and a
 * seam within one plane never. An edge within a smooth surface shows only where that turns away
 * from the eye, which its two triangles' normals tell.
 */
public final class Edges {
  /** Floats for each end: its position, and the two normals, which are zero for a border. */
  public static final int STRIDE = 9;

  /** Triangles whose normals' product is more than this lie in one plane. */
  private static final double FLAT = 1 - 1e-6;

  private final Geometry geometry;
  private final boolean facesApart;

  /** An edge as one triangle has it. */
  private record Side(int from, int to, Vector3d normal) {}

  private record Ends(Vector3d from, Vector3d to) {}

  private Edges(Geometry geometry, boolean facesApart) {
    this.facesApart = facesApart;
    this.geometry = geometry;
  }

  /**
   * Two ends for each edge.
   *
   * @param facesApart whether each face has vertices of its own, as in a map mesh, so that two
   *     which meet at any angle have a crease, however they are shaded
   */
  public static float[] of(Geometry geometry, boolean facesApart) {
    return new Edges(geometry, facesApart).find();
  }

  private float[] find() {
    int[] indices = geometry.indices();
    FloatBuffer lines = FloatBuffer.allocate(2 * STRIDE * indices.length);
    Map<Ends, Side> unpaired = new HashMap<>();
    for (int first = 0; first < indices.length; first += 3) {
      Vector3d corner = place(indices[first]);
      Vector3d normal =
          place(indices[first + 1])
              .sub(corner)
              .cross(place(indices[first + 2]).sub(corner))
              .normalize();
      for (int i = 0; i < 3 && normal.isFinite(); i++) {
        Side side = new Side(indices[first + i], indices[first + (i + 1) % 3], normal);
        Side twin = unpaired.remove(new Ends(place(side.to), place(side.from)));
        if (twin == null) {
          Side doubled = unpaired.put(new Ends(place(side.from), place(side.to)), side);
          if (doubled != null) {
            put(lines, doubled, null);
          }
        } else if (!isOneSurface(side, twin)) {
          put(lines, side, null);
        } else if (normal.dot(twin.normal) < FLAT) {
          put(lines, side, twin);
        }
      }
    }
    unpaired.values().forEach(side -> put(lines, side, null));
    return Arrays.copyOf(lines.array(), lines.position());
  }

  private boolean isOneSurface(Side side, Side twin) {
    return facesApart
        ? (side.from == twin.to && side.to == twin.from) || side.normal.dot(twin.normal) >= FLAT
        : hasSameNormal(side.from, twin.to) && hasSameNormal(side.to, twin.from);
  }

  private boolean hasSameNormal(int vertex, int other) {
    float[] floats = geometry.vertices();
    for (int at = Geometry.NORMAL; at < Geometry.UV; at++) {
      if (Math.abs(floats[vertex * Geometry.STRIDE + at] - floats[other * Geometry.STRIDE + at])
          > 1e-3) {
        return false;
      }
    }
    return true;
  }

  /** Rounded, so that a sphere's poles are one point each, and with no negative zero. */
  private Vector3d place(int vertex) {
    return geometry.position(vertex).mul(1e6).round().div(1e6).add(0, 0, 0);
  }

  private void put(FloatBuffer lines, Side side, @Nullable Side twin) {
    for (int vertex : new int[] {side.from, side.to}) {
      lines.put(geometry.vertices(), vertex * Geometry.STRIDE, 3);
      for (int i = 0; i < 6; i++) {
        lines.put(twin == null ? 0 : (float) (i < 3 ? side : twin).normal.get(i % 3));
      }
    }
  }
}
