package dev.sceneloft.editor.toolkit;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.disk.FileSaver;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.OpenFile;
import dev.sceneloft.workspace.document.ScriptBuffer;
import dev.sceneloft.workspace.open.OpenFiles;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.play.PlayChange;
import dev.sceneloft.workspace.prefab.Prefabs;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.rewrite.DiskFiles;
import java.nio.file.Files;
import java.util.List;

/** Saves and closes files, and asks the user wherever that needs a name or could lose work. */
public final class SavePrompts {
  private final Dialogs dialogs;
  private final CurrentProject currentProject;
  private final OpenFiles openFiles;
  private final Assets assets;
  private final FileSaver saver;
  private final Play play;

  public SavePrompts(
      Dialogs dialogs,
      CurrentProject currentProject,
      OpenFiles openFiles,
      Assets assets,
      FileSaver saver,
      Play play) {
    this.dialogs = dialogs;
    this.currentProject = currentProject;
    this.openFiles = openFiles;
    this.assets = assets;
    this.saver = saver;
    this.play = play;
  }

  /** Runs {@code then} once each of some files has been saved or, by the user's word, given up. */
  public void confirmLeaving(List<? extends OpenFile<?>> files, Runnable then) {

    if (files.contains(openFiles.scenes().active())) {
      play.stop();
    }
    for (Document document : openFiles.scenes().all()) {
      if (files.contains(document) && !play.playChanges(document).isEmpty()) {
        Runnable onward =
            () -> {
              play.dropKeepsakes(document);
              confirmLeaving(files, then);
            };
        dialogs.ask(
            "Keep changes from Play?",
            document.title()
                + " has "
                + Ui.count(play.playChanges(document).size(), "change")
                + " from Play that you have not kept or discarded.",
            new Dialogs.Answer("Discard", onward),
            new Dialogs.Answer(
                "Keep",
                () -> {
                  document.edit(PlayChange.STEP, PlayChange.keep(play.playChanges(document)));
                  onward.run();
                }));
        return;
      }
    }
    List<? extends OpenFile<?>> unsaved = files.stream().filter(OpenFile::isDirty).toList();
    if (unsaved.isEmpty()) {
      then.run();
      return;
    }
    OpenFile<?> first = unsaved.getFirst();
    dialogs.ask(
        "Save your changes?",
        first.title() + " has changes that are not saved.",
        new Dialogs.Answer(
            "Don't Save", () -> confirmLeaving(unsaved.subList(1, unsaved.size()), then)),
        // It is asked again if more was changed while the save was under way.
        new Dialogs.Answer("Save", () -> save(first, () -> confirmLeaving(unsaved, then))));
  }

  public void close(OpenFile<?> file) {
    confirmLeaving(List.of(file), () -> openFiles.close(file));
  }

  /** {@code then} runs if the save worked. */
  public void save(OpenFile<?> file, Runnable then) {
    switch (file) {
      case ScriptBuffer buffer -> saver.save(buffer, then);
      case Document document when document.path() == null -> saveAs(document, then);
      case Document document -> saver.save(document, document.title(), then);
    }
  }

  /** Asks for a path. {@code then} runs if the save worked. */
  public void saveAs(Document document, Runnable then) {
    String title = document.title();
    boolean isMaterial = document.isMaterial();
    String suffix =
        isMaterial
            ? Material.SUFFIX
            : document.isPrefab() ? SceneFile.PREFAB_SUFFIX : SceneFile.SCENE_SUFFIX;
    String folder = isMaterial ? Ids.owner(title) : document.isPrefab() ? Prefabs.FOLDER : "scenes";
    dialogs.prompt(
        "Save As",
        "The file's path in the project. A bare name goes into the usual folder.",
        Assets.freePath(assets.files(""), folder, Project.stem(document.title()), suffix),
        "Save",
        typed -> {
          String name = DiskFiles.checkedPath(typed);
          String path =
              (name.contains("/") ? name : Ids.join(folder, name))
                  + (name.endsWith(suffix) ? "" : suffix);
          Runnable save = () -> saver.save(document, path, then);
          if (Files.exists(currentProject.get().locate(path))) {
            dialogs.ask(
                "Replace " + path + "?",
                "There is such a file already. Replacing it loses what it holds.",
                new Dialogs.Answer("Replace", save));
          } else {
            DiskFiles.checkFree(currentProject.get(), path, "");
            save.run();
          }
        });
  }
}
