package dev.sceneloft.workspace.geometry;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.MapMesh;
import dev.sceneloft.runtime.geometry.Terrain;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.command.AddMenu;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.plugin.WorkspacePlugin;
import dev.sceneloft.workspace.plugin.WorkspaceRegistrar;

/** Registers the presets of map meshes and terrain, and the commands on their files. */
public final class GeometryWorkspacePlugin implements WorkspacePlugin {
  @Override
  public void register(WorkspaceRegistrar registrar) {
    registrar.addPreset(AddMenu.Group.SHAPES, Preset.of("Map Mesh", MapMesh.TYPE));
    registrar.addPreset(AddMenu.Group.SHAPES, Preset.of("Terrain", Terrain.TYPE));
    registrar.addCommand(workspace ->
        Command.of(
                ShapeMenu.EXPORT, "Export Map Meshes as OBJ", "", () -> exportSelection(workspace))
            .when(
                () -> workspace.active().isEditable() && !workspace.active().selection().isEmpty())
            .inMenu(ShapeMenu.MESH));
    registrar.addCommand(workspace ->
        Command.of(
                "shape.tidy", "Remove Unused Geometry", "", workspace.unusedGeometry()::removeAll)
            .when(workspace.active()::isEditable)
            .inMenu(ShapeMenu.FILES));
  }

  private static void exportSelection(Workspace workspace) {
    Tree tree = workspace.active().tree();
    GeometryEdits edits = new GeometryEdits(workspace.editorAssets().assetCache());
    ObjExport obj = new ObjExport();
    workspace.active().selection().withDescendants(tree).stream()
        .forEach(slot -> {
          NodeData node = tree.data(slot);
          Blockout mesh = edits.blockoutOf(node);
          if (mesh != null) {
            obj.add(
                node.name(),
                mesh,
                requireNonNull(MapMesh.TYPE.in(node.components())).materials(),
                Transforms.world(tree, slot));
          }
        });
    String text = obj.text();
    if (text.isEmpty()) {
      throw new BadInput("there is no map mesh in the selection");
    }
    String name = tree.data(workspace.active().selection().lead()).name();
    Project project = workspace.currentProject().get();
    workspace
        .background()
        .run(
            "Exporting",
            () -> {
              String path = Assets.freePath(project.files(""), "blockout", name, ".obj");
              AtomicFile.writeText(project.locate(path), path, text);
              return path;
            },
            path -> workspace.notices().tell("Wrote " + path),
            workspace.assets()::refresh);
  }
}
