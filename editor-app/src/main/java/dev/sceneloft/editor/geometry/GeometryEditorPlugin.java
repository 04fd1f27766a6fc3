package dev.sceneloft.editor.geometry;

import dev.sceneloft.editor.plugin.EditorPlugin;
import dev.sceneloft.editor.plugin.EditorRegistrar;
import dev.sceneloft.editor.toolkit.ToolbarButton;
import dev.sceneloft.editor.viewport.SceneView;
import dev.sceneloft.icons.Icon;
import dev.sceneloft.runtime.geometry.BinaryGeometry;
import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.geometry.GeometryData;
import dev.sceneloft.runtime.geometry.MapMesh;
import dev.sceneloft.runtime.geometry.Terrain;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.geometry.Brush;
import dev.sceneloft.workspace.geometry.MeshSelection;
import dev.sceneloft.workspace.geometry.Opening;
import dev.sceneloft.workspace.geometry.ShapeMenu;
import dev.sceneloft.workspace.geometry.ShapeToolModel;
import java.util.List;
import java.util.Optional;

/** Registers the icons, tools and commands of map meshes and terrain. */
public final class GeometryEditorPlugin implements EditorPlugin {
  @Override
  public void register(EditorRegistrar registrar) {
    SceneView view = registrar.sceneView();
    Workspace workspace = registrar.workspace();
    ShapeToolModel model = new ShapeToolModel(workspace.active(), workspace.editorAssets());
    model.changed.listen(view::redraw);

    registrar.addIcon(MapMesh.TYPE, Icon.STAIRS);
    registrar.addNodeIcon(components ->
        Optional.ofNullable(MapMesh.TYPE.in(components))
            .map(mesh -> iconOf(mesh.shape()))
            .orElse(null));
    registrar.addIcon(Terrain.TYPE, Icon.TERRAIN);
    registrar.addFileIcon(path -> path.endsWith(BinaryGeometry.MESH_SUFFIX), Icon.STAIRS);
    registrar.addFileIcon(GeometryData::isNamedBy, Icon.TERRAIN);
    addTools(registrar, model);
    addMeasuring(registrar, model);
    new ShapeCommands(
            registrar.context().dialogs(),
            view,
            model,
            workspace.assets(),
            workspace.currentProject())
        .all()
        .forEach(registrar::addCommand);
    ShapeBars.of(registrar.context().controls(), model).forEach(registrar::addFloatingBar);
    registrar.addSceneDrop((path, viewpoint, pointer) ->
        path.endsWith(Material.SUFFIX) && !registrar.context().drags().isShortcutDown()
            ? model.dropMaterial(path, view.nodeAt(pointer.x(), pointer.y()), viewpoint, pointer)
            : null);
  }

  private static void addTools(EditorRegistrar registrar, ShapeToolModel model) {
    SceneView view = registrar.sceneView();
    ActiveScene active = registrar.workspace().active();
    for (Block block : Block.values()) {
      registrar.addTool(
          ShapeTool.idOf(block),
          "Draw " + ShapeTool.titleOf(block),
          block == Block.ROOM ? "Shift+R" : "Shift+" + (block.ordinal() + 1),
          ShapeMenu.BLOCKS,
          new BlockTool(block, model, view, active, registrar.workspace().notices()));
      addButton(registrar, ShapeTool.idOf(block), iconOf(block));
    }
    for (Opening.Shape shape : Opening.Shape.values()) {
      registrar.addTool(
          ShapeTool.idOf(shape),
          "Cut " + ShapeTool.titleOf(shape),
          "Shift+" + shape.name().charAt(0),
          ShapeMenu.OPENINGS,
          new CutTool(shape, model, view, active));
    }
    addButton(registrar, ShapeTool.idOf(Opening.Shape.DOOR), Icon.DOOR);
    ClipTool clip = new ClipTool(model, view, active);
    registrar.addTool("shape.clip", "Clip by Plane", "Shift+C", ShapeMenu.OPENINGS, clip);
    addButton(registrar, "shape.clip", Icon.CLIP_PLANE);
    ToolBars bars = new ToolBars(model, view, registrar.workspace().notices());
    List.of(bars.room(), bars.cut(registrar.context().controls()), bars.clip(clip))
        .forEach(registrar::addFloatingBar);
    for (MeshSelection.Sort sort : MeshSelection.Sort.values()) {
      registrar.addTool(
          ShapeTool.idOf(sort),
          "Select " + ShapeTool.titleOf(sort),
          "Shift+" + (sort.ordinal() + 5),
          ShapeMenu.PARTS,
          new MeshPartsTool(sort, model, view, registrar.context().controls()));
    }
    for (Brush.Action action : Brush.Action.values()) {
      registrar.addTool(
          ShapeTool.idOf(action),
          ShapeTool.titleOf(action) + " Terrain",
          "",
          ShapeMenu.TERRAIN,
          new BrushTool(action, model, view, active::begin));
    }
  }

  private static void addMeasuring(EditorRegistrar registrar, ShapeToolModel model) {
    FigureTool figure = new FigureTool(registrar.sceneView(), registrar.workspace().active());
    registrar.addTool(
        "shape.ruler", "Ruler", "M", ShapeMenu.MEASURE, new RulerTool(registrar.sceneView()));
    registrar.addTool("shape.figure", "Player Figure", "Shift+M", ShapeMenu.MEASURE, figure);
    addButton(registrar, "shape.ruler", Icon.RULER);
    registrar.addOverlay(figure);
    registrar.addOverlay(new SizeLabels(model, registrar.sceneView()));
  }

  private static void addButton(EditorRegistrar registrar, String command, Icon icon) {
    registrar.addToolbarButton(
        new ToolbarButton(ToolbarButton.Bar.SCENE_VIEW, command, icon).inSection(1));
  }

  private static Icon iconOf(Block block) {
    return switch (block) {
      case BOX -> Icon.CUBE;
      case ROOM -> Icon.ROOM;
      case RAMP -> Icon.RAMP;
      case STAIRS -> Icon.STAIRS;
      case CYLINDER -> Icon.CYLINDER;
    };
  }
}
