package dev.sceneloft.editor.toolkit;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.prefab.Prefabs;
import dev.sceneloft.workspace.rewrite.DiskFiles;
import java.nio.file.Files;

/** Asks where a document is to be saved, and saves it there. */
public record SaveAs(Workspace workspace, Dialogs dialogs) {
  /** {@code then} runs if the save worked. */
  public void ask(Document document, Runnable then) {
    String title = document.title();
    boolean isMaterial = title.endsWith(Material.SUFFIX);
    String suffix =
        isMaterial
            ? Material.SUFFIX
            : document.isPrefab() ? SceneFile.PREFAB_SUFFIX : SceneFile.SCENE_SUFFIX;
    String folder = isMaterial ? Ids.owner(title) : document.isPrefab() ? Prefabs.FOLDER : "scenes";
    dialogs.prompt(
        "Save As",
        "The file's path in the project. A bare name goes into the usual folder.",
        Assets.freePath(
            workspace.assets().files(""), folder, Project.stem(document.title()), suffix),
        "Save",
        typed -> {
          String name = DiskFiles.checkedPath(typed);
          String path =
              (name.contains("/") ? name : Ids.join(folder, name))
                  + (name.endsWith(suffix) ? "" : suffix);
          Runnable save = () -> workspace.saver().save(document, path, then);
          if (Files.exists(workspace.currentProject().get().locate(path))) {
            dialogs.ask(
                "Replace " + path + "?",
                "There is such a file already. Replacing it loses what it holds.",
                new Dialogs.Answer("Replace", save));
          } else {
            DiskFiles.checkFree(workspace.currentProject().get(), path, "");
            save.run();
          }
        });
  }
}
