package dev.sceneloft.workspace.project;

import dev.sceneloft.workspace.compare.Git;
import dev.sceneloft.workspace.document.Signal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;

/** The files that git could not merge. It asks again whenever they or git's own files change. */
public final class GitStatus implements AutoCloseable {
  public final Signal changed = new Signal();

  private final Workspace workspace;
  private final Watcher watcher;
  private final Derived<Long, List<Git.Unmerged>> asking;
  private List<Git.Unmerged> conflicted = List.of();
  private long looks;

  GitStatus(Workspace workspace, Executor ui) {
    this.workspace = workspace;
    watcher = new Watcher(() -> ui.execute(this::refresh));
    asking =
        new Derived<>(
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

  void refresh() {
    asking.request(++looks);
  }

  /** A conflict that goes our way, and a {@code git add}, change no file of the project. */
  private List<Git.Unmerged> ask() {
    Git git = new Git(workspace.project());
    Path folder = git.folder();
    watcher.watch(folder == null ? List.of() : List.of(folder));
    return git.conflicted();
  }

  @Override
  public void close() {
    watcher.close();
    asking.close();
  }
}
