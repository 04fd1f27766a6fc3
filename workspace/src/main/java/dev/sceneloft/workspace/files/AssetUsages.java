package dev.sceneloft.workspace.files;

import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.document.ScriptBuffer;
import dev.sceneloft.workspace.export.Manifest;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.open.Scripts;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.rewrite.Usages;
import dev.sceneloft.workspace.task.Background;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Finds which files use which, counting what is open as it is now and not as it was saved. */
public final class AssetUsages {
  private final CurrentProject currentProject;
  private final Scenes scenes;
  private final Scripts scripts;
  private final Background background;

  public AssetUsages(
      CurrentProject currentProject, Scenes scenes, Scripts scripts, Background background) {
    this.currentProject = currentProject;
    this.scenes = scenes;
    this.scripts = scripts;
    this.background = background;
  }

  /** Finds what refers to a file or folder, in open documents as they are now. */
  public void find(String path, Consumer<List<Message>> then) {
    find(List.of(path), then);
  }

  /** The same for several. Their uses of each other do not count. */
  public void find(List<String> paths, Consumer<List<Message>> then) {
    Map<String, Revision> open = scenes.revisions();
    background.runLong(
        "Looking for uses of " + AssetEdits.nameOf(paths),
        progress ->
            Usages.of(currentProject.get(), paths, currentProject.epoch().filesOf(open), progress),
        then,
        () -> {});
  }

  /**
   * Works out what would ship once all is saved. {@code always} runs first, and after a failure
   * too.
   */
  public void previewExport(Consumer<Manifest> then, Runnable always) {
    Map<String, Revision> open = scenes.unsavedRevisions("");
    Map<String, String> texts =
        scripts.all().stream().collect(Collectors.toMap(ScriptBuffer::title, ScriptBuffer::text));
    background.runLong(
        "Listing what will ship",
        progress ->
            Manifest.of(
                currentProject.get(),
                Manifest.Unsaved.of(
                    currentProject.get(), currentProject.epoch().filesOf(open), texts),
                progress),
        then,
        always);
  }
}
