package dev.sceneloft.workspace.project;

import dev.sceneloft.workspace.document.OpenFile;
import dev.sceneloft.workspace.document.Step;
import dev.sceneloft.workspace.rewrite.ProjectChange;
import dev.sceneloft.workspace.rewrite.Rewrite;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Undo and redo, over the active document's steps and the project's, in the order they were made.
 */
public final class History {
  private final Workspace workspace;
  private final Deque<Done> done = new ArrayDeque<>();
  private final Deque<Done> undone = new ArrayDeque<>();

  /** A project-wide step, and the change that takes it to the other stack. */
  private record Done(Step step, ProjectChange reverse) {}

  History(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Makes a change to the project's files as one undo step. */
  public void perform(ProjectChange change, Runnable then) {
    apply(
        change,
        () -> {
          done.push(new Done(new Step(change.label(), System.nanoTime()), change.inverse()));
          undone.clear();
          then.run();
        });
  }

  public @Nullable Step undoStep() {
    return undoesProject() ? done.element().step() : workspace.document().undoStep();
  }

  public @Nullable Step redoStep() {
    return redoesProject() ? undone.element().step() : workspace.document().redoStep();
  }

  public void undo() {
    workspace.document().settle();
    if (undoesProject()) {
      travel(done, undone);
    } else {
      workspace.document().undo();
    }
  }

  public void redo() {
    workspace.document().settle();
    if (redoesProject()) {
      travel(undone, done);
    } else {
      workspace.document().redo();
    }
  }

  private boolean undoesProject() {
    Step own = workspace.document().undoStep();
    return !done.isEmpty() && (own == null || done.element().step().isAfter(own));
  }

  private boolean redoesProject() {
    Step own = workspace.document().redoStep();
    return !undone.isEmpty() && (own == null || own.isAfter(undone.element().step()));
  }

  /** A step that can no longer be made is dropped, or it would bar all those before it. */
  private void travel(Deque<Done> from, Deque<Done> to) {
    Done top = from.pop();
    apply(top.reverse(), () -> to.push(new Done(top.step(), top.reverse().inverse())));
  }

  private void apply(ProjectChange change, Runnable then) {
    workspace.exclusively(
        change.label(),
        progress -> {
          ProjectChange.Outcome outcome = change.perform(workspace.project(), progress);
          workspace.advance(outcome.project(), change.rewrite());
          return outcome.doubts();
        },
        doubts -> {
          for (OpenFile<?> file : workspace.openFiles()) {
            if (file.path() != null && !change.rewrite().equals(Rewrite.NONE)) {
              file.moveTo(change.follow(file.title()));
            }
          }
          doubts.forEach(workspace.console()::add);
          workspace.tell(
              change.label()
                  + (doubts.isEmpty() ? "" : ": the Console lists what may need a look"));
          workspace.assets().refresh();
          then.run();
          workspace.changed.fire();
        });
  }
}
