package dev.sceneloft.workspace.project;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.OpenFile;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.document.Step;
import dev.sceneloft.workspace.rewrite.PathMove;
import dev.sceneloft.workspace.rewrite.ProjectChange;
import dev.sceneloft.workspace.rewrite.Rewrite;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Undo and redo, over the active document's steps and the project's, in the order they were made.
 */
public final class History {
  private final Workspace workspace;
  private final Deque<Done> done = new ArrayDeque<>();
  private final Deque<Done> undone = new ArrayDeque<>();

  /**
   * A step that changed files, and the change that takes it to the other stack.
   *
   * @param isShared whether it is every tab's; otherwise it is one with a document's step of the
   *     same moment
   */
  private record Done(Step step, ProjectChange reverse, boolean isShared) {}

  History(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Makes a change to the project's files as one undo step. */
  public void perform(ProjectChange change, Runnable then) {
    apply(
        change,
        "Done: ",
        () ->
            () -> {
              record(new Step(change.label(), System.nanoTime()), change, true);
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
        "Done: ",
        () -> {
          Revision after = workspace.epoch().edit(before, document.title(), edit);
          return () -> {
            document.replace(change.label(), after);
            record(requireNonNull(document.undoStep()), change, false);
            then.run();
          };
        });
  }

  private void record(Step step, ProjectChange change, boolean isShared) {
    done.push(new Done(step, change.inverse(), isShared));
    // What another tab can redo on its own stays, as the rest of its history does.
    undone.removeIf(other -> isShared || other.isShared());
  }

  /**
   * The steps of a stack that are the active tab's to cross, the next one first. Another tab's step
   * is among them only while it lies on a shared one, whose paths and names it relies on.
   */
  private List<Done> inReach(Deque<Done> stack) {
    Set<Step> own = stack.isEmpty() ? Set.of() : Set.copyOf(workspace.document().steps());
    List<Done> reached = new ArrayList<>();
    boolean onShared = false;
    for (Done entry : stack.reversed()) {
      onShared |= entry.isShared();
      if (onShared || own.contains(entry.step())) {
        reached.add(entry);
      }
    }
    return reached.reversed();
  }

  /** Whether a step that can be undone or redone moves this file, and so needs it. */
  boolean moves(String path) {
    return Stream.concat(done.stream(), undone.stream())
        .map(entry -> entry.reverse().move())
        .anyMatch(move -> move != null && Ids.isWithin(path, move.from()));
  }

  public @Nullable Step undoStep() {
    return undoesProject() ? inReach(done).getFirst().step() : workspace.document().undoStep();
  }

  public @Nullable Step redoStep() {
    return redoesProject() ? inReach(undone).getFirst().step() : workspace.document().redoStep();
  }

  /** The steps that have been made, oldest first, and then those that can be made again. */
  public List<Step> steps() {
    List<Step> own = workspace.document().steps();
    int made = workspace.document().position();
    return Stream.concat(
            inOrder(own.subList(0, made), done), inOrder(own.subList(made, own.size()), undone))
        .toList();
  }

  /** How many of the {@link #steps} have been made. */
  public int position() {
    return (int)
        inOrder(workspace.document().steps().subList(0, workspace.document().position()), done)
            .count();
  }

  public void undo() {
    travel(-1);
  }

  public void redo() {
    travel(1);
  }

  /** Redoes so many steps or, with a negative number, undoes them. */
  public void travel(int steps) {
    Document document = workspace.document();
    document.settle();
    for (int left = Math.abs(steps); left > 0; left--) {
      int rest = Integer.signum(steps) * (left - 1);
      if (steps < 0 ? undoesProject() : redoesProject()) {
        cross(steps < 0, () -> travel(rest));
        return;
      }
      (steps < 0 ? (Runnable) document::undo : (Runnable) document::redo).run();
    }
  }

  private Stream<Step> inOrder(List<Step> own, Deque<Done> stack) {
    return Stream.concat(own.stream(), inReach(stack).stream().map(Done::step))
        .distinct()
        .sorted((a, b) -> Long.signum(a.time() - b.time()));
  }

  private boolean undoesProject() {
    Step own = workspace.document().undoStep();
    List<Done> next = inReach(done);
    return !next.isEmpty() && (own == null || !own.isAfter(next.getFirst().step()));
  }

  private boolean redoesProject() {
    Step own = workspace.document().redoStep();
    List<Done> next = inReach(undone);
    return !next.isEmpty() && (own == null || !next.getFirst().step().isAfter(own));
  }

  /** A step that can no longer be made is dropped, or it would bar all those before it. */
  private void cross(boolean back, Runnable then) {
    Deque<Done> stack = back ? done : undone;
    Done top = inReach(stack).getFirst();
    stack.remove(top);
    apply(
        top.reverse(),
        back ? "Undid " : "Redid ",
        () ->
            () -> {
              (back ? undone : done)
                  .push(new Done(top.step(), top.reverse().inverse(), top.isShared()));
              workspace.scenes().all().stream()
                  .filter(document ->
                      top.step().equals(back ? document.undoStep() : document.redoStep()))
                  .forEach(back ? Document::undo : Document::redo);
              then.run();
            });
  }

  /**
   * {@code after} runs on the files thread once they are written, and its result on the UI thread.
   */
  private void apply(ProjectChange change, String verb, Supplier<Runnable> after) {
    workspace.exclusively(
        change.label(),
        progress -> {
          if (change.rewrite() instanceof PathMove move) {
            workspace.recovery().beforeMove(move);
          }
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
              verb
                  + change.label()
                  + (doubts.isEmpty() ? "" : ". The Console lists what may need a look"));
          workspace.assets().refresh();
          result.getValue().run();
          workspace.changed.fire();
        });
  }
}
