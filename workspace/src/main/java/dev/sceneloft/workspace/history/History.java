package dev.sceneloft.workspace.history;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.workspace.assets.Assets;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.OpenFile;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.document.Step;
import dev.sceneloft.workspace.open.OpenFiles;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.recovery.Recovery;
import dev.sceneloft.workspace.rewrite.PathMove;
import dev.sceneloft.workspace.rewrite.ProjectChange;
import dev.sceneloft.workspace.rewrite.Rewrite;
import dev.sceneloft.workspace.task.Background;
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
  private final CurrentProject currentProject;
  private final OpenFiles openFiles;
  private final Scenes scenes;
  private final Assets assets;
  private final Recovery recovery;
  private final Background background;
  private final Notices notices;
  private final Deque<Done> done = new ArrayDeque<>();
  private final Deque<Done> undone = new ArrayDeque<>();

  /**
   * A step that changed files, and the change that takes it to the other stack.
   *
   * @param isShared whether it is every tab's; otherwise it is one with a document's step of the
   *     same moment
   */
  private record Done(Step step, ProjectChange reverse, boolean isShared) {}

  public History(
      CurrentProject currentProject,
      OpenFiles openFiles,
      Assets assets,
      Recovery recovery,
      Background background,
      Notices notices) {
    this.currentProject = currentProject;
    this.openFiles = openFiles;
    scenes = openFiles.scenes();
    this.assets = assets;
    this.recovery = recovery;
    this.background = background;
    this.notices = notices;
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
  public void perform(ProjectChange change, Edit edit, Runnable then) {
    Document document = scenes.active();
    document.settle();
    Revision before = document.revision();
    apply(
        change,
        "Done: ",
        () -> {
          Revision after = currentProject.epoch().edit(before, document.title(), edit);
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
    Set<Step> own = stack.isEmpty() ? Set.of() : Set.copyOf(scenes.active().steps());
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
  public boolean moves(String path) {
    return Stream.concat(done.stream(), undone.stream())
        .map(entry -> entry.reverse().move())
        .anyMatch(move -> move != null && move.moves(path));
  }

  public @Nullable Step undoStep() {
    return undoesProject() ? inReach(done).getFirst().step() : tab().undoStep();
  }

  public @Nullable Step redoStep() {
    return redoesProject() ? inReach(undone).getFirst().step() : tab().redoStep();
  }

  /** The steps that have been made, oldest first, and then those that can be made again. */
  public List<Step> steps() {
    return Stream.concat(inOrder(tab().made(), done), inOrder(tab().undone(), undone)).toList();
  }

  /** How many of the {@link #steps} have been made. */
  public int position() {
    return (int) inOrder(tab().made(), done).count();
  }

  public void undo() {
    travel(-1);
  }

  public void redo() {
    travel(1);
  }

  /** Redoes so many steps or, with a negative number, undoes them. */
  public void travel(int steps) {
    tab().settle();
    for (int left = Math.abs(steps); left > 0; left--) {
      int rest = Integer.signum(steps) * (left - 1);
      if (steps < 0 ? undoesProject() : redoesProject()) {
        cross(steps < 0, () -> travel(rest));
        return;
      }
      tab().cross(steps < 0);
    }
  }

  private TabSteps tab() {
    return TabSteps.ofActive(scenes);
  }

  private Stream<Step> inOrder(Stream<Step> own, Deque<Done> stack) {
    return Stream.concat(own, inReach(stack).stream().map(Done::step))
        .distinct()
        .sorted((a, b) -> Long.signum(a.time() - b.time()));
  }

  private boolean undoesProject() {
    Step own = tab().undoStep();
    List<Done> next = inReach(done);
    return !next.isEmpty() && (own == null || !own.isAfter(next.getFirst().step()));
  }

  private boolean redoesProject() {
    Step own = tab().redoStep();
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
              scenes.all().stream()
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
    background.runLocked(
        change.label(),
        progress -> {
          if (change.rewrite() instanceof PathMove move) {
            recovery.beforeMove(move);
          }
          ProjectChange.Outcome outcome = change.perform(currentProject.get(), progress);
          currentProject.advance(outcome.project(), change.rewrite());
          return Map.entry(outcome.doubts(), after.get());
        },
        result -> {
          List<Message> doubts = result.getKey();
          for (OpenFile<?> file : openFiles.all()) {
            if (file.path() != null && !change.rewrite().equals(Rewrite.NONE)) {
              file.moveTo(change.follow(file.title()));
            }
          }
          doubts.forEach(notices::log);
          notices.tell(
              verb
                  + change.label()
                  + (doubts.isEmpty() ? "" : ". The Console lists what may need a look"));
          assets.refresh();
          result.getValue().run();
          scenes.changed.fire();
        });
  }
}
