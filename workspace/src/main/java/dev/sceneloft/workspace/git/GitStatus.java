package dev.sceneloft.workspace.git;

import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.task.BackgroundValue;
import dev.sceneloft.workspace.task.FolderWatcher;
import dev.sceneloft.workspace.task.Signal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;

/** The files that git could not merge. It asks again whenever they or git's own files change. */
public final class GitStatus implements AutoCloseable {
  public final Signal changed = new Signal();

  private final CurrentProject currentProject;
  private final FolderWatcher watcher;
  private final BackgroundValue<Long, List<Git.Unmerged>> asking;
  private List<Git.Unmerged> conflicted = List.of();
  private long looks;

  public GitStatus(CurrentProject currentProject, Executor ui) {
    this.currentProject = currentProject;
    watcher = new FolderWatcher(_ -> false, () -> ui.execute(this::refresh));
    asking =
        new BackgroundValue<>(
            "git",
            ui,
            Duration.ofMillis(30),
            _ -> ask(),
            found -> {
              if (!found.equals(conflicted)) {
                conflicted = found;
                changed.fire();
              }
            });
  }

  public List<Git.Unmerged> conflicted() {
    return conflicted;
  }

  public boolean isCurrent() {
    return asking.isCurrent();
  }

  public void refresh() {
    asking.request(++looks);
  }

  /** A conflict that goes our way, and a {@code git add}, change no file of the project. */
  private List<Git.Unmerged> ask() {
    Git git = new Git(currentProject.get());
    Path folder = git.folder();
    if (folder != null) {
      watcher.watch(folder);
    }
    return git.conflicted();
  }

  @Override
  public void close() {
    watcher.close();
    asking.close();
  }
}
