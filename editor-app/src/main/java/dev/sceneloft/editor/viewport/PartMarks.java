package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.geometry.MeshSelection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import org.joml.Matrix4dc;
import org.joml.Vector2dc;
import org.joml.Vector3d;

/** Draws a map mesh's edges and vertices over the picture, with its selected parts in color. */
final class PartMarks {
  private static final int MAX_DRAWN = 4000;
  private static final Color PLAIN = Color.web("#ffffff", 0.6);

  private PartMarks() {}

  static void draw(Pen pen, Viewpoint view, Blockout mesh, Matrix4dc toWorld, MeshSelection parts) {
    Function<List<Integer>, List<Vector3d>> world =
        part -> MeshSelection.world(mesh, toWorld, part).toList();
    mesh.edges().stream()
        .limit(MAX_DRAWN)
        .map(world)
        .forEach(ends -> pen.edge(view, ends.getFirst(), ends.getLast(), PLAIN, 1));
    List<List<Integer>> all = parts.all(mesh);
    IntStream.range(0, all.size())
        .filter(
            part -> parts.sort() == MeshSelection.Sort.VERTICES || parts.chosen().contains(part))
        .limit(MAX_DRAWN)
        .forEach(part -> {
          List<Vector3d> points = world.apply(all.get(part));
          List<Vector2dc> seen =
              points.stream()
                  .<Vector2dc>flatMap(point -> Stream.ofNullable(view.project(point)))
                  .toList();
          if (parts.sort() == MeshSelection.Sort.EDGES) {
            pen.edge(view, points.getFirst(), points.getLast(), Overlay.HOT, 3);
          } else if (parts.sort() == MeshSelection.Sort.FACES && seen.size() == points.size()) {
            pen.polygon(seen, Overlay.HOT, 0.35);
          } else if (parts.sort() == MeshSelection.Sort.VERTICES && !seen.isEmpty()) {
            pen.disc(seen.getFirst(), 4.5, Pen.SHADE);
            pen.disc(
                seen.getFirst(), 3.2, parts.chosen().contains(part) ? Overlay.HOT : Color.WHITE);
          }
        });
  }
}
