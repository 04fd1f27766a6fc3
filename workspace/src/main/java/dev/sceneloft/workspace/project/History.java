package dev.sceneloft.workspace.project;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.OpenFile;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.document.Step;
import dev.sceneloft.workspace.rewrite.ProjectChange;
import dev.sceneloft.workspace.rewrite.Rewrite;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Undo and redo, over the active document's steps and the project's, in the order they were made.
 */
public final class History {
  private final Workspace workspace;
  private final Deque<Done> done = new ArrayDeque<>();
  private final Deque<Done> undone = new ArrayDeque<>();

  /**
   * A project-wide step, and the change that takes it to the other stack. A document's step of the
   * same moment is one with it.
   */
  private record Done(Step step, ProjectChange reverse) {}

  History(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Makes a change to the project's files as one undo step. */
  public void perform(ProjectChange change, Runnable then) {
    apply(
        change,
        () ->
            () -> {
              record(new Step(change.label(), System.nanoTime()), change);
              then.run();
            });
  }

  /** Changes files and then the active document, which is expanded again, as one undo step. */
  void perform(ProjectChange change, Edit edit, Runnable then) {
    Document document = workspace.document();
    document.settle();
    Revision before = document.revision();
    apply(
        change,
        () -> {
          Revision after = workspace.epoch().edit(before, document.title(), edit);
          return () -> {
            document.replace(change.label(), after);
            record(requireNonNull(document.undoStep()), change);
            then.run();
          };
        });
  }

  private void record(Step step, ProjectChange change) {
    done.push(new Done(step, change.inverse()));
    undone.clear();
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
      travel(done, undone, Document::undoStep, Document::undo);
    } else {
      workspace.document().undo();
    }
  }

  public void redo() {
    workspace.document().settle();
    if (redoesProject()) {
      travel(undone, done, Document::redoStep, Document::redo);
    } else {
      workspace.document().redo();
    }
  }

  private boolean undoesProject() {
    Step own = workspace.document().undoStep();
    return !done.isEmpty() && (own == null || !own.isAfter(done.element().step()));
  }

  private boolean redoesProject() {
    Step own = workspace.document().redoStep();
    return !undone.isEmpty() && (own == null || !undone.element().step().isAfter(own));
  }

  /** A step that can no longer be made is dropped, or it would bar all those before it. */
  private void travel(
      Deque<Done> from,
      Deque<Done> to,
      Function<Document, @Nullable Step> next,
      Consumer<Document> along) {
    Done top = from.pop();
    apply(
        top.reverse(),
        () ->
            () -> {
              to.push(new Done(top.step(), top.reverse().inverse()));
              workspace.scenes().all().stream()
                  .filter(document -> top.step().equals(next.apply(document)))
                  .forEach(along);
            });
  }

  /**
   * {@code after} runs on the files thread once they are written, and its result on the UI thread.
   */
  private void apply(ProjectChange change, Supplier<Runnable> after) {
    workspace.exclusively(
        change.label(),
        progress -> {
          ProjectChange.Outcome outcome = change.perform(workspace.project(), progress);
          workspace.advance(outcome.project(), change.rewrite());
          return Map.entry(outcome.doubts(), after.get());
        },
        result -> {
          List<Message> doubts = result.getKey();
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
          result.getValue().run();
          workspace.changed.fire();
        });
  }
}
