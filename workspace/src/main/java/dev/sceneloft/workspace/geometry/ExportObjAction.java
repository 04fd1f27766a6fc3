package dev.sceneloft.workspace.geometry;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.geometry.Blockout;
import dev.sceneloft.runtime.geometry.MapMesh;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.assets.EditorAssets;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.task.Background;

/** Writes the selected map meshes, and those below them, to an OBJ file in the project. */
record ExportObjAction(
    ActiveScene active,
    CurrentProject currentProject,
    Assets assets,
    EditorAssets editorAssets,
    Background background,
    Notices notices) {
  void run() {
    Tree tree = active.tree();
    GeometryEdits edits = new GeometryEdits(editorAssets.assetCache());
    ObjExport obj = new ObjExport();
    active.selection().withDescendants(tree).stream()
        .forEach(slot -> {
          NodeData node = tree.data(slot);
          Blockout mesh = edits.blockoutOf(node);
          if (mesh != null) {
            obj.add(
                node.name(),
                mesh,
                requireNonNull(MapMesh.TYPE.in(node.components()))::materialOf,
                Transforms.world(tree, slot));
          }
        });
    String text = obj.text();
    if (text.isEmpty()) {
      throw new BadInput("there is no map mesh in the selection");
    }
    String name = tree.data(active.selection().lead()).name();
    Project project = currentProject.get();
    background.run(
        "Exporting",
        () -> {
          String path = Assets.freePath(project.files(""), "blockout", name, ".obj");
          AtomicFile.writeText(project.locate(path), path, text);
          return path;
        },
        path -> notices.tell("Wrote " + path),
        assets::refresh);
  }
}
