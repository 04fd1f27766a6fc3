package dev.sceneloft.editor.geometry;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.editor.toolkit.CommandControls;
import dev.sceneloft.editor.viewport.Pen;
import dev.sceneloft.editor.viewport.SceneView;
import dev.sceneloft.editor.viewport.SubSelectionTool;
import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.geometry.MeshSelection;
import dev.sceneloft.workspace.geometry.ShapeToolModel;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import org.joml.Matrix4dc;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Selects the faces, edges or vertices of a map mesh, and draws them over the picture. */
final class MeshPartsTool extends ShapeTool<MeshSelection.Sort> implements SubSelectionTool {
  private static final int MAX_DRAWN = 4000;
  private static final Color PLAIN = Color.web("#ffffff", 0.6);

  private final CommandControls controls;

  MeshPartsTool(
      MeshSelection.Sort sort,
      ShapeToolModel model,
      SceneView sceneView,
      CommandControls controls) {
    super(sort, model, sceneView);
    this.controls = controls;
  }

  @Override
  public boolean click(Viewpoint view, Vector2dc pointer, boolean adds) {
    return model.clickPart(view, pointer, sceneView.nodeAt(pointer.x(), pointer.y()), adds);
  }

  @Override
  public void box(Viewpoint view, Vector2dc from, Vector2dc to, boolean adds) {
    model.select(model.parts().box(mesh(), model.toWorld(), view, from, to, adds));
  }

  @Override
  public @Nullable Vector3dc pivot() {
    return model.parts().centre(mesh(), model.toWorld());
  }

  @Override
  public List<Vector3d> corners() {
    return MeshSelection.world(mesh(), model.toWorld(), List.copyOf(model.parts().vertices(mesh())))
        .toList();
  }

  @Override
  public Consumer<Matrix4dc> beginDrag(Gesture gesture) {
    return model.mover(gesture);
  }

  /** Delete and Select All are for the parts, and not for nodes. */
  @Override
  public boolean intercept(String command) {
    switch (command) {
      case "delete" -> controls.run("shape.delete");
      case "selectAll" -> model.select(model.parts().everything(mesh()));
      default -> {
        return false;
      }
    }
    return true;
  }

  @Override
  public void draw(Pen pen, Viewpoint view) {
    Blockout mesh = mesh();
    Matrix4dc toWorld = model.toWorld();
    MeshSelection parts = model.parts();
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
            pen.edge(view, points.getFirst(), points.getLast(), Pen.HIGHLIGHT, 3);
          } else if (parts.sort() == MeshSelection.Sort.FACES && seen.size() == points.size()) {
            pen.polygon(seen, Pen.HIGHLIGHT, 0.35);
          } else if (parts.sort() == MeshSelection.Sort.VERTICES && !seen.isEmpty()) {
            pen.disc(seen.getFirst(), 4.5, Pen.SHADE);
            pen.disc(
                seen.getFirst(), 3.2, parts.chosen().contains(part) ? Pen.HIGHLIGHT : Color.WHITE);
          }
        });
  }

  private Blockout mesh() {
    return requireNonNull(model.mesh());
  }
}
