package dev.sceneloft.workspace.files;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.FileStamp;
import dev.sceneloft.runtime.asset.LocalFolder;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.asset.SideFileMentions;
import dev.sceneloft.runtime.format.MergeableFile;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.system.FileMoves;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.git.Git;
import dev.sceneloft.workspace.history.History;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.task.Background;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Moves geometry files that nothing names any more to the trash. */
public final class UnusedGeometry {
  private final CurrentProject currentProject;
  private final Assets assets;
  private final History history;
  private final Background background;
  private final Notices notices;

  public UnusedGeometry(
      CurrentProject currentProject,
      Assets assets,
      History history,
      Background background,
      Notices notices) {
    this.currentProject = currentProject;
    this.assets = assets;
    this.history = history;
    this.background = background;
    this.notices = notices;
  }

  /** All of them, at the user's word. */
  public void removeAll() {
    Project project = currentProject.get();
    background.run(
        "Looking for unused geometry",
        () -> trash(project, project.files("").stream().filter(project.registry()::isDataFile)),
        count ->
            notices.tell(
                count == 0
                    ? "Every geometry file is in use"
                    : "Moved unused geometry to "
                        + LocalFolder.TRASH
                        + ": "
                        + count
                        + (count == 1 ? " file" : " files")),
        assets::refresh);
  }

  /**
   * Those that a scene named before a save, and no longer does. Git then sees a side file as
   * deleted, so an edit to it on another branch is a conflict. A format 1 file that git has stays,
   * because it is never edited and another branch may use it.
   */
  public void removeDropped(FileStamp before, FileStamp after) {
    Project project = currentProject.get();
    List<String> dropped =
        before.parts().keySet().stream()
            .filter(path -> !after.parts().containsKey(path) && !history.moves(path))
            .toList();
    if (!dropped.isEmpty()) {
      Git git = new Git(project);
      background.run(
          "Tidying geometry",
          () ->
              trash(
                  project,
                  dropped.stream()
                      .filter(path ->
                          isAsSeen(project, path, before)
                              && (new MergeableFile(path, project.registry()).isSideFile()
                                  || !git.tracks(path)))),
          _ -> {},
          assets::refresh);
    }
  }

  private static boolean isAsSeen(Project project, String path, FileStamp scene) {
    FileStamp now = FileStamp.of(project, path);
    return !now.equals(FileStamp.MISSING) && now.equals(scene.parts().get(path));
  }

  private static int trash(Project project, Stream<String> candidates) {
    SideFileMentions mentions = new SideFileMentions(project, "");
    List<String> unused = candidates.filter(path -> !mentions.include(path)).toList();
    for (String path : unused) {
      try {
        Path bin = LocalFolder.prepare(project, LocalFolder.inTrash(path));
        Files.createDirectories(requireNonNull(bin.getParent()));
        FileMoves.move(project.find(path), bin);
      } catch (IOException e) {
        throw BadInput.of(path, "cannot be moved to the trash", e);
      }
    }
    return unused.size();
  }
}
