package dev.sceneloft.workspace.project;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.prefab.Template;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.edit.PrefabEdits;
import dev.sceneloft.workspace.edit.TreeEdits;
import org.jspecify.annotations.Nullable;

/** Saves subtrees as prefabs and places prefabs, reading and writing in the background. */
public final class Prefabs {
  /** Where prefabs go unless another folder is chosen. */
  public static final String FOLDER = "prefabs";

  private final Workspace workspace;

  Prefabs(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Writes a node and its subtree to a new file in a folder, and makes the node an instance. */
  public void save(int slot, String folder) {
    Project project = workspace.project();
    Tree tree = workspace.document().tree();
    workspace
        .background()
        .run(
            "Saving a prefab",
            () -> {
              String path =
                  Assets.freePath(
                      project.files(""), folder, tree.data(slot).name(), SceneFile.PREFAB_SUFFIX);
              new SceneWriter(project.components())
                  .save(PrefabEdits.extract(tree, slot, path), project.locate(path));
              return load(path);
            },
            prefab -> {
              workspace.assets().refresh();
              if (!tree.equals(workspace.document().tree())) {
                throw new BadInput(
                    prefab.path()
                        + " was saved, but the scene changed meanwhile, so the node was left as it is");
              }
              workspace.edit("Save as Prefab", PrefabEdits.replace(slot, prefab));
              workspace.tell("Saved " + prefab.path());
            });
  }

  /** Adds an instance under a parent: at a world point or, with null, where the prefab has it. */
  public void place(String path, int parent, @Nullable Vec3 point) {
    Document document = workspace.document();
    workspace
        .background()
        .run(
            "Reading " + path,
            () -> load(path),
            prefab -> {
              if (document.equals(workspace.document()) && document.tree().contains(parent)) {
                PrefabEdits.checkNotCircular(prefab.tree(), prefab.path(), document.path());
                workspace.edit(
                    "Place " + Project.stem(path),
                    PrefabEdits.place(
                        prefab,
                        parent,
                        point == null
                            ? null
                            : TreeEdits.localPoint(document.tree(), parent, point)));
              }
            });
  }

  private Template load(String path) {
    return new SceneLoader(workspace.project(), workspace.console()::add).template(path);
  }
}
