package dev.sceneloft.workspace.disk;

import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.script.ScriptInfo;
import dev.sceneloft.workspace.assets.EditorAssets;
import dev.sceneloft.workspace.open.OpenFiles;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.rewrite.Rewrite;
import dev.sceneloft.workspace.task.Background;
import java.util.List;

/**
 * Brings the project, the open files and a running game up to date with files that have changed.
 */
public final class HotReload {
  private final CurrentProject currentProject;
  private final OpenFiles openFiles;
  private final EditorAssets editorAssets;
  private final DiskSync disk;
  private final Play play;
  private final Background background;

  public HotReload(
      CurrentProject currentProject,
      OpenFiles openFiles,
      EditorAssets editorAssets,
      DiskSync disk,
      Play play,
      Background background) {
    this.currentProject = currentProject;
    this.openFiles = openFiles;
    this.editorAssets = editorAssets;
    this.disk = disk;
    this.play = play;
    this.background = background;
  }

  /** Reacts to files that have appeared, changed or gone. */
  public void reload(List<String> paths) {
    boolean settings = paths.contains(ProjectSettings.FILE_NAME);
    boolean geometry = paths.stream().anyMatch(currentProject.get().registry()::isDataFile);
    boolean prefab =
        geometry || paths.stream().anyMatch(path -> path.endsWith(SceneFile.PREFAB_SUFFIX));
    if (!paths.stream()
        .allMatch(
            path -> path.endsWith(SceneFile.SCENE_SUFFIX) || path.endsWith(ScriptInfo.SUFFIX))) {
      background.run(
          "Reading the project",
          () -> {
            // A model may be placed as a prefab is.
            if (currentProject.get().assets().refresh(paths) || prefab || settings) {
              currentProject.advance(currentProject.get(), Rewrite.NONE);
            }
            if (settings) {
              String name = ProjectSettings.FILE_NAME;
              currentProject.advance(
                  currentProject
                      .get()
                      .with(ProjectSettings.read(currentProject.get().locate(name), name)),
                  Rewrite.NONE);
            }
            return paths;
          },
          _ -> {},
          editorAssets::reload);
    }
    paths.stream().filter(path -> path.endsWith(ScriptInfo.SUFFIX)).forEach(play::reload);
    openFiles.all().stream()
        .filter(file -> geometry || paths.contains(file.title()))
        .forEach(disk::check);
  }
}
