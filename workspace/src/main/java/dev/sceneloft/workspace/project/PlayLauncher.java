package dev.sceneloft.workspace.project;

import dev.sceneloft.runtime.input.Replay;
import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Revision;
import org.jspecify.annotations.Nullable;

/** Starts Play on all that the editor holds, saved or not. */
final class PlayLauncher {
  private final Workspace workspace;
  private final UnsavedAssets unsaved;

  /** The prefab that was being edited in place when its level began to play. */
  private @Nullable Document leftPrefab;

  PlayLauncher(Workspace workspace, UnsavedAssets unsaved) {
    this.workspace = workspace;
    this.unsaved = unsaved;
  }

  /** A replay is of the active document; anything else is of the level that that is edited in. */
  void start(Edit edit, @Nullable Replay replay) {
    Document active = workspace.document();
    active.settle();
    Document level = replay == null ? workspace.scenes().level() : active;
    Epoch epoch = workspace.epoch();
    Revision revision = level.revision();
    if (revision.epoch() == epoch.number()) {
      play(level, edit, replay);
      return;
    }
    String name = level.title();
    workspace.exclusively(
        "Updating " + name,
        _ -> epoch.catchUp(revision, name),
        fresh -> {
          if (level.revision().equals(revision)) {
            level.refresh(fresh);
          }
          if (active.equals(workspace.document()) && !workspace.play().isRunning()) {
            start(edit, replay);
          }
        });
  }

  private void play(Document level, Edit edit, @Nullable Replay replay) {
    Draft draft = new Draft(level.tree());
    edit.writeTo(draft);
    Document active = workspace.document();
    workspace.scenes().activate(level);
    workspace.console().clear();
    workspace.tell("");
    workspace
        .play()
        .start(
            workspace.epoch().projectHolding(unsaved.edited("")),
            level,
            draft.patch().isEmpty() ? level.tree() : draft.result(),
            replay);
    leftPrefab = active.equals(level) ? null : active;
  }

  /** Goes back into the prefab after Stop, unless the level has changes from Play on offer. */
  void update() {
    Document prefab = leftPrefab;
    if (prefab != null && !workspace.play().isRunning()) {
      leftPrefab = null;
      if (workspace.scenes().all().contains(prefab)
          && workspace.play().playChanges(workspace.document()).isEmpty()) {
        workspace.scenes().activate(prefab);
      }
    }
  }
}
