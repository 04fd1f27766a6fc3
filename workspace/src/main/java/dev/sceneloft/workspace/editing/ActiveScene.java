package dev.sceneloft.workspace.editing;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.play.GameFrame;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.task.Background;
import dev.sceneloft.workspace.task.Progress;
import dev.sceneloft.workspace.task.Signal;
import java.util.List;
import java.util.function.Function;

/**
 * The scene that the panels show and edit: the active document's or, during Play, the game's. Use
 * it from the UI thread alone.
 */
public final class ActiveScene {
  /** Fires after any change to what is shown: a document, the selection or a game's frame. */
  public final Signal changed = new Signal();

  private final CurrentProject currentProject;
  private final Scenes scenes;
  private final Play play;
  private final Background background;
  private final Notices notices;

  public ActiveScene(
      CurrentProject currentProject,
      Scenes scenes,
      Play play,
      Background background,
      Notices notices) {
    this.currentProject = currentProject;
    this.scenes = scenes;
    this.play = play;
    this.background = background;
    this.notices = notices;
    List.of(scenes.changed, play.changed, background.lockChanged)
        .forEach(signal -> signal.listen(changed::fire));
  }

  /** The document that is being edited. */
  public Document document() {
    return scenes.active();
  }

  /** The tree that the panels show: the game's while one plays, and otherwise the document's. */
  public Tree tree() {
    GameFrame frame = play.frame();
    return frame != null ? frame.tree() : document().tree();
  }

  public Selection selection() {
    return play.isRunning() ? play.selection() : document().selection();
  }

  public void select(Selection selection) {
    if (play.isRunning()) {
      play.select(selection);
    } else {
      document().select(selection);
    }
  }

  /** False during Play, while files are being opened or rewritten, and for a read-only guest. */
  public boolean isEditable() {
    return !play.isRunning() && isTunable();
  }

  /** Whether the selection has a lead that is not locked, and the scene can be edited. */
  public boolean isLeadEditable() {
    int lead = selection().lead();
    return isEditable() && lead != NodeTable.NONE && !document().marks().isLocked(tree(), lead);
  }

  /** Whether values can be set: in the document or, during Play, in the game. */
  public boolean isTunable() {
    return !background.isLocked()
        && !play.isRewound()
        && (play.isRunning() || !document().isReadOnly());
  }

  /**
   * Applies an edit as one undo step, or to the running game. One that is refused is reported, and
   * changes nothing.
   */
  public void edit(String label, Edit edit) {
    edit(label, selection(), edit);
  }

  /** As {@link #edit(String, Edit)}, for nodes that need no longer be selected. */
  public void edit(String label, Selection nodes, Edit edit) {
    try {
      prepareToEdit();
      if (play.isRunning()) {
        play.begin(nodes).update(edit);
      } else {
        document().edit(label, edit);
      }
    } catch (BadInput refusal) {
      notices.refuse(refusal);
    }
  }

  /** Starts a drag. */
  public Gesture begin(String label) {
    return begin(label, selection());
  }

  /** As {@link #begin(String)}, for nodes that need not be selected. */
  public Gesture begin(String label, Selection nodes) {
    prepareToEdit();
    return play.isRunning() ? play.begin(nodes) : document().begin(label);
  }

  /** Applies an edit in the background, and expands the document's prefabs again after it. */
  public void restructure(String label, Edit edit) {
    if (!isEditable()) {
      return;
    }
    Document document = document();
    document.settle();
    Revision before = document.revision();
    String name = document.title();
    background.runLocked(
        label,
        _ -> currentProject.epoch().edit(before, name, edit),
        after -> {
          if (!after.equals(before)) {
            document.replace(label, after);
          }
        });
  }

  /**
   * Works an edit out in the background, and applies it if its document is still the active one.
   */
  public void editLater(String label, Function<Progress, Edit> work) {
    Document document = document();
    background.runLong(
        label,
        work,
        edit -> {
          if (document.equals(document())) {
            edit(label, edit);
          }
        },
        () -> {});
  }

  /** What was said of the last action would be taken for news of this one. */
  private void prepareToEdit() {
    notices.tell("");
    if (background.isLocked() || play.isRewound()) {
      throw new BadInput(
          play.isRewound()
              ? "an earlier frame is read-only"
              : "files are being read or written; try again in a moment");
    }
  }
}
