package dev.sceneloft.editor.geometry;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.editor.toolkit.Dialogs;
import dev.sceneloft.editor.toolkit.Picker;
import dev.sceneloft.editor.viewport.SceneView;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.edit.NumberEntry;
import dev.sceneloft.workspace.geometry.FaceEdits;
import dev.sceneloft.workspace.geometry.Heightmap;
import dev.sceneloft.workspace.geometry.ShapeMenu;
import dev.sceneloft.workspace.geometry.ShapeToolModel;
import dev.sceneloft.workspace.project.CurrentProject;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/** What the Shape menu can do with the selected map mesh or terrain. */
final class ShapeCommands {
  private final Dialogs dialogs;
  private final SceneView view;
  private final ShapeToolModel model;
  private final Assets assets;
  private final CurrentProject currentProject;

  ShapeCommands(
      Dialogs dialogs,
      SceneView view,
      ShapeToolModel model,
      Assets assets,
      CurrentProject currentProject) {
    this.currentProject = currentProject;
    this.assets = assets;
    this.dialogs = dialogs;
    this.view = view;
    this.model = model;
  }

  List<Command> all() {
    return List.of(
        onFaces(
            "shape.extrude",
            "Extrude Faces",
            "Shift+E",
            () ->
                model.editFaces(
                    "Extrude Faces",
                    (mesh, faces) ->
                        FaceEdits.extrude(mesh, faces, view.snapping().grid(), model.axes()))),
        onFaces(
            "shape.inset",
            "Inset Faces",
            "I",
            () ->
                model.editFaces(
                    "Inset Faces",
                    (mesh, faces) ->
                        FaceEdits.inset(mesh, faces, view.snapping().grid(), model.axes()))),
        Command.of("shape.bridge", "Bridge", "Shift+B", model::bridge)
            .when(model::canBridge)
            .inMenu(ShapeMenu.MESH),
        Command.of("shape.mirror.face", "Mirror Across Face", "", model::mirrorAcrossFace)
            .when(() -> model.hasFaces() && model.parts().chosen().size() == 1)
            .inMenu(ShapeMenu.SOLIDS),
        sizeBrush("brush.smaller", "Smaller Brush", "Open Bracket", 0.8),
        sizeBrush("brush.larger", "Larger Brush", "Close Bracket", 1.25),
        onFaces("shape.delete", "Delete Faces", "", model::deleteFaces),
        onFaces("shape.material", "Set Face Material…", "", this::pickMaterial),
        Command.of(
                "shape.invert",
                "Flip Normals",
                "",
                () -> model.editFaces("Flip Normals", (mesh, _) -> FaceEdits.invert(mesh)))
            .when(() -> model.mesh() != null)
            .inMenu(ShapeMenu.MESH),
        onTerrain("shape.resize", "Resize Terrain…", this::askForSize),
        onTerrain("shape.import", "Import Heightmap…", this::pickHeightmap));
  }

  private Command onFaces(String id, String name, String shortcut, Runnable action) {
    return Command.of(id, name, shortcut, action).when(model::hasFaces).inMenu(ShapeMenu.MESH);
  }

  private Command sizeBrush(String id, String name, String shortcut, double factor) {
    return Command.of(
            id,
            name,
            shortcut,
            () -> ((SizedBrush) requireNonNull(view.activeTool())).scale(factor))
        .when(() -> view.activeTool() instanceof SizedBrush)
        .inMenu(ShapeMenu.BRUSHES);
  }

  private Command onTerrain(String id, String name, Runnable action) {
    return Command.of(id, name, "", action)
        .when(() -> model.terrain() != null)
        .inMenu(ShapeMenu.TERRAIN);
  }

  private void pickMaterial() {
    Picker.show(
        view.panel(),
        "Search materials",
        "No material matches.",
        () ->
            Stream.concat(
                Stream.of(
                    new Picker.Choice(
                        Icon.GRID, "None of its own", () -> model.setFaceMaterial(""))),
                assets.files(Material.SUFFIX).stream()
                    .map(path ->
                        new Picker.Choice(
                            Icon.MATERIAL, path, () -> model.setFaceMaterial(path)))));
  }

  private void askForSize() {
    dialogs.prompt(
        "Resize Terrain",
        "Cells along a side, from 64 to 2,048 in steps of 64. It grows or shrinks around its middle.",
        Integer.toString(requireNonNull(model.terrain()).size() - 1),
        "Resize",
        typed -> model.resizeTerrain((int) NumberEntry.parse(typed)));
  }

  private void pickHeightmap() {
    Picker.show(
        view.panel(),
        "Search heightmaps",
        "Put a 16-bit PNG, R16 or RAW file into Assets first.",
        () ->
            assets.files("").stream()
                .filter(path -> Kind.Asset.hasSuffix(path, Heightmap.SUFFIXES))
                .map(path -> new Picker.Choice(Icon.IMAGE, path, () -> askForHeight(path))));
  }

  private void askForHeight(String path) {
    DoubleConsumer importAt =
        model.heightmapImport(() -> Heightmap.decode(currentProject.get().readBytes(path), path));
    dialogs.prompt(
        "Import " + Ids.last(path),
        "How many metres high white is. The terrain takes the heightmap's size.",
        "30",
        "Import",
        typed -> importAt.accept(NumberEntry.parse(typed)));
  }
}
