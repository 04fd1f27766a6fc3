package dev.sceneloft.workspace.geometry;

import dev.sceneloft.runtime.asset.FileNames;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.Face;
import dev.sceneloft.runtime.geometry.Polygons;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Map meshes as a Wavefront OBJ file, for an artist to build on. */
public final class ObjExport {
  private final StringBuilder text = new StringBuilder();
  private int vertices;
  private int corners;

  /** Adds one as an object. Its faces stay polygons, grouped under their materials' names. */
  public void add(String name, Blockout mesh, IntFunction<String> materials, Matrix4dc toWorld) {
    text.append("o ").append(FileNames.safe(name)).append('\n');
    Blockout placed = FaceEdits.transformed(mesh, toWorld);
    placed.vertices().forEach(point -> line("v", point.x(), point.y(), point.z()));
    int material = -1;
    for (Face face :
        placed.faces().stream().sorted(Comparator.comparingInt(Face::material)).toList()) {
      if (face.material() != material) {
        material = face.material();
        text.append("usemtl ")
            .append(
                materials.apply(material).isEmpty()
                    ? "grid"
                    : FileNames.safe(Project.stem(materials.apply(material))))
            .append('\n');
      }
      List<Vector3d> outline = placed.outline(face);
      Vector3d normal = Polygons.normal(outline);
      int axis = normal.maxComponent();
      double side = Math.signum(normal.get(axis));
      // As instance.vert lays an image on it, with V going up.
      outline.forEach(point ->
          line(
              "vt",
              axis == 0 ? -side * point.z : axis == 1 ? point.x : side * point.x,
              axis == 1 ? -side * point.z : point.y));
      text.append('f');
      face.corners()
          .forEach(corner ->
              text.append(' ').append(vertices + corner + 1).append('/').append(++corners));
      text.append('\n');
    }
    vertices += placed.vertices().size();
  }

  public String text() {
    return text.toString();
  }

  private void line(String kind, double... numbers) {
    text.append(
        Arrays.stream(numbers)
            .mapToObj(
                number -> BigDecimal.valueOf(number + 0.0).stripTrailingZeros().toPlainString())
            .collect(Collectors.joining(" ", kind + " ", "\n")));
  }
}
