package dev.sceneloft.workspace.geometry;

import dev.sceneloft.runtime.geometry.MapMesh;
import dev.sceneloft.runtime.geometry.Terrain;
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
    registrar.addPreset(AddMenu.Group.SHAPES, Preset.of("Terrain", Terrain.TYPE).asGround());
    registrar.addPivotRule(MapMesh.TYPE, new MapMeshPivot());
    registrar.addCommand(workspace ->
        Command.of(
                ShapeMenu.EXPORT,
                "Export Map Meshes as OBJ",
                "",
                new ExportObjAction(
                        workspace.active(),
                        workspace.currentProject(),
                        workspace.assets(),
                        workspace.editorAssets(),
                        workspace.background(),
                        workspace.notices())
                    ::run)
            .when(
                () -> workspace.active().isEditable() && !workspace.active().selection().isEmpty())
            .inMenu(ShapeMenu.MESH));
    registrar.addCommand(workspace ->
        Command.of(
                "shape.tidy", "Remove Unused Geometry", "", workspace.unusedGeometry()::removeAll)
            .when(workspace.active()::isEditable)
            .inMenu(ShapeMenu.FILES));
  }
}
