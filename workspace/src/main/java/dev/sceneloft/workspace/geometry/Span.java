package dev.sceneloft.workspace.geometry;

import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.Face;
import dev.sceneloft.runtime.geometry.Polygons;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.Ray;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Where a line along a workplane's normal is inside a mesh. The front is the higher end. */
record Span(double front, double back) {
  /** Ends that are this near each other, in metres, are at one place. */
  private static final double NEAR = 0.02;

  private record Crossing(double at, boolean enters) {}

  /** The first that goes on behind a point of the plane's space, or null. */
  static @Nullable Span through(PlacedMesh placed, Workplane plane, Vec3 point) {
    List<Crossing> crossings = new ArrayList<>();
    cross(
        placed.mesh(),
        new Ray(plane.toWorld(point), plane.normal())
            .into(placed.toWorld().invertAffine(new Matrix4d())),
        crossings);
    // Shells that touch are one.
    crossings.sort(
        Comparator.comparingDouble(crossing -> -crossing.at() - (crossing.enters() ? NEAR : 0)));
    int inside = 0;
    double front = 0;
    for (Crossing crossing : crossings) {
      front = inside == 0 ? crossing.at() : front;
      inside += crossing.enters() ? 1 : -1;
      if (inside == 0 && !crossing.enters() && crossing.at() < -1e-4) {
        return new Span(point.y() + front, point.y() + crossing.at());
      }
    }
    return null;
  }

  double length() {
    return front - back;
  }

  boolean isLevelWith(Span other) {
    return Math.abs(front - other.front) <= NEAR && Math.abs(back - other.back) <= NEAR;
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
}
