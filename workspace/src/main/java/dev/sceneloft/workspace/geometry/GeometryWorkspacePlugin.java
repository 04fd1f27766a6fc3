package dev.sceneloft.workspace.geometry;

import dev.sceneloft.runtime.geometry.MapMesh;
import dev.sceneloft.runtime.geometry.Terrain;
import dev.sceneloft.workspace.command.AddMenu;
import dev.sceneloft.workspace.command.Command;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.Preset;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.graphics.MaterialAssignment;
import dev.sceneloft.workspace.plugin.WorkspacePlugin;
import dev.sceneloft.workspace.plugin.WorkspaceRegistrar;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Registers the presets of map meshes and terrain, and the commands that need no window. */
public final class GeometryWorkspacePlugin implements WorkspacePlugin {
  @Override
  public void register(WorkspaceRegistrar registrar) {
    registrar.addPreset(AddMenu.Group.SHAPES, Preset.of("Map Mesh", MapMesh.TYPE));
    registrar.addPreset(AddMenu.Group.SHAPES, Preset.of("Terrain", Terrain.TYPE).asGround());
    registrar.addPivotRule(MapMesh.TYPE, new MapMeshPivot());
    registrar.addAssetAssignment(
        (tree, slot, path) -> MaterialAssignment.offerFor(MapMesh.TYPE, tree, slot, path));
    registrar.addGizmo(MapMesh.TYPE, new SizeHandles());
    addSolidCommand(
        registrar, "shape.subtract", "Subtract", "Shortcut+Shift+J", 1, SolidEdits::subtract);
    addSolidCommand(registrar, "shape.merge", "Merge", "Shortcut+J", 2, SolidEdits::merge);
    for (int i = 0; i < 3; i++) {
      int axis = i;
      addSolidCommand(
          registrar,
          "shape.mirror." + "xyz".charAt(axis),
          "Mirror Along " + "XYZ".charAt(axis),
          "",
          1,
          (solids, nodes) -> solids.mirror(nodes, axis));
    }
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

  /** One that needs at least so many map meshes in the selection. */
  private static void addSolidCommand(
      WorkspaceRegistrar registrar,
      String id,
      String name,
      String shortcut,
      int meshes,
      BiFunction<SolidEdits, Selection, Edit> edit) {
    registrar.addCommand(workspace -> {
      ActiveScene active = workspace.active();
      Supplier<SolidEdits> solids = () -> SolidEdits.of(active, workspace.editorAssets());
      return Command.of(
              id,
              name,
              shortcut,
              () -> active.edit(name, edit.apply(solids.get(), active.selection())))
          .when(() ->
              active.isEditable()
                  && solids.get().among(active.selection().slots()).limit(meshes).count() == meshes)
          .inMenu(ShapeMenu.SOLIDS);
    });
  }
}
