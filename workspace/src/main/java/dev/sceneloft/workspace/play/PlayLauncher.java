package dev.sceneloft.workspace.play;

import dev.sceneloft.runtime.input.Replay;
import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.workspace.console.Console;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.project.Epoch;
import dev.sceneloft.workspace.task.Background;
import org.jspecify.annotations.Nullable;

/** Starts Play on all that the editor holds, saved or not. */
public final class PlayLauncher {
  private final CurrentProject currentProject;
  private final Scenes scenes;
  private final Play play;
  private final Background background;
  private final Console console;
  private final Notices notices;

  /** The prefab that was being edited in place when its level began to play. */
  private @Nullable Document leftPrefab;

  public PlayLauncher(
      CurrentProject currentProject,
      Scenes scenes,
      Play play,
      Background background,
      Console console,
      Notices notices) {
    this.currentProject = currentProject;
    this.scenes = scenes;
    this.play = play;
    this.background = background;
    this.console = console;
    this.notices = notices;
  }

  public boolean canPlay() {
    return !play.isRunning() && !background.isLocked();
  }

  /** Plays the document as it is now, saved or not; or goes on after a pause. */
  public void start() {
    start(_ -> null, null);
  }

  /**
   * Plays the document with an edit that it does not keep, and with recorded input if any is given.
   */
  public void start(Edit edit, @Nullable Replay replay) {
    if (play.isRunning()) {
      play.setPaused(false);
    } else {
      launch(edit, replay);
    }
  }

  /** A replay is of the active document; anything else is of the level that that is edited in. */
  private void launch(Edit edit, @Nullable Replay replay) {
    Document active = scenes.active();
    active.settle();
    Document level = replay == null ? scenes.level() : active;
    Epoch epoch = currentProject.epoch();
    Revision revision = level.revision();
    if (revision.epoch() == epoch.number()) {
      play(level, edit, replay);
      return;
    }
    String name = level.title();
    background.runLocked(
        "Updating " + name,
        _ -> epoch.catchUp(revision, name),
        fresh -> {
          if (level.revision().equals(revision)) {
            level.refresh(fresh);
          }
          if (active.equals(scenes.active()) && !play.isRunning()) {
            launch(edit, replay);
          }
        });
  }

  private void play(Document level, Edit edit, @Nullable Replay replay) {
    Draft draft = new Draft(level.tree());
    edit.writeTo(draft);
    Document active = scenes.active();
    scenes.activate(level);
    console.clear();
    notices.tell("");
    play.start(
        currentProject.epoch().projectHolding(scenes.unsavedRevisions("")),
        level,
        draft.patch().isEmpty() ? level.tree() : draft.result(),
        replay);
    leftPrefab = active.equals(level) ? null : active;
  }

  /** Goes back into the prefab after Stop, unless the level has changes from Play on offer. */
  public void update() {
    Document prefab = leftPrefab;
    if (prefab != null && !play.isRunning()) {
      leftPrefab = null;
      if (scenes.all().contains(prefab) && play.playChanges(scenes.active()).isEmpty()) {
        scenes.activate(prefab);
      }
    }
  }
}
