package dev.sceneloft.editor.toolkit;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.settings.ExternalEditor;
import dev.sceneloft.workspace.settings.Preferences;

/** Takes the user to a file, a line or a node. */
public final class Navigator {
  private final FileOpener opener;
  private final Preferences preferences;
  private final ActiveScene active;
  private final CurrentProject currentProject;
  private final Scenes scenes;
  private final Assets assets;
  private final Play play;

  public Navigator(
      FileOpener opener,
      Preferences preferences,
      ActiveScene active,
      CurrentProject currentProject,
      Scenes scenes,
      Assets assets,
      Play play) {
    this.opener = opener;
    this.preferences = preferences;
    this.active = active;
    this.currentProject = currentProject;
    this.scenes = scenes;
    this.assets = assets;
    this.play = play;
  }

  /** Shows a file in the panel that edits its kind. A line of 0 means none. */
  public void open(String path, int line) {
    opener.open(path, line);
  }

  /** Goes to what a message is about: its node, and its line of a script. */
  public void visit(Message message) {
    Runnable select =
        () -> {
          int slot = active.tree().slotOf(message.nodeId());
          if (slot != NodeTable.NONE) {
            active.select(Selection.of(slot));
          }
        };
    String file = message.file();
    boolean isThere = assets.files("").contains(file);
    if (SceneFile.isNamedBy(file) && isThere && !play.isRunning()) {
      scenes.open(
          file,
          document -> {
            scenes.activate(document);
            select.run();
          });
    } else {
      select.run();
      if (isThere && !SceneFile.isNamedBy(file)) {
        opener.open(file, message.line());
      }
    }
  }

  public void openExternally(String path, int line) {
    ExternalEditor.open(
        requireNonNullElse(preferences.values().text(Preferences.EXTERNAL_EDITOR), ""),
        currentProject.get().find(path),
        Math.max(1, line));
  }
}
