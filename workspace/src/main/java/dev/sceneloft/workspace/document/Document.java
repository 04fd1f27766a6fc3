package dev.sceneloft.workspace.document;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.patch.Patch;
import dev.sceneloft.runtime.scene.Tree;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A tree that changes only through patches, each of which can be undone. */
public final class Document {
  /** Fires after any change to the tree, the selection or the saved state. */
  public final Signal changed = new Signal();

  private final Deque<Step> done = new ArrayDeque<>();
  private final Deque<Step> undone = new ArrayDeque<>();
  private Tree tree;
  private Selection selection = Selection.EMPTY;
  private @Nullable String path;
  private @Nullable Gesture gesture;
  private long steps;
  private long savedVersion;

  private record Step(long version, String label, Patch patch, Selection before, Selection after) {}

  /** A drag: each update replaces the last, and all of them make one undo step. */
  public final class Gesture {
    private final String label;
    private final Tree start = tree;
    private final Selection selected = selection;
    private Patch patch = new Patch(List.of());

    private Gesture(String label) {
      this.label = label;
    }

    /** Applies an edit to the tree as it was when the gesture began. */
    public void update(Edit edit) {
      if (equals(gesture)) {
        write(edit);
        changed.fire();
      }
    }

    public void finish() {
      if (equals(gesture)) {
        gesture = null;
        if (!patch.isEmpty()) {
          done.push(new Step(++steps, label, patch, selected, selection));
          undone.clear();
        }
        changed.fire();
      }
    }

    public void cancel() {
      update(_ -> selected);
      finish();
    }

    private void write(Edit edit) {
      Draft draft = new Draft(start);
      Selection wanted = edit.writeTo(draft);
      patch = draft.patch();
      tree = patch.isEmpty() ? start : draft.result();
      selection =
          wanted != null
              ? wanted
              : tree.hasShapeOf(start) ? selected : selected.filter(tree::contains);
    }
  }

  /** {@code path} is null for a scene that has never been saved. */
  public Document(Tree tree, @Nullable String path) {
    this.tree = tree;
    this.path = path;
  }

  public Tree tree() {
    return tree;
  }

  public @Nullable String path() {
    return path;
  }

  public boolean isPrefab() {
    return path != null && path.endsWith(SceneFile.PREFAB_SUFFIX);
  }

  public String title() {
    return path == null ? "Untitled" : path;
  }

  public Selection selection() {
    return selection;
  }

  public void select(Selection wanted) {
    if (!wanted.equals(selection)) {
      settle();
      selection = wanted;
      changed.fire();
    }
  }

  /** Applies an edit as one undo step. If it throws, nothing has changed. */
  public void edit(String label, Edit edit) {
    settle();
    Gesture once = new Gesture(label);
    once.write(edit);
    gesture = once;
    once.finish();
  }

  public Gesture begin(String label) {
    settle();
    gesture = new Gesture(label);
    return gesture;
  }

  /** Ends any gesture that is under way, keeping what it has done. */
  public void settle() {
    if (gesture != null) {
      gesture.finish();
    }
  }

  /** What undo would take back, or null. */
  public @Nullable String undoLabel() {
    return done.isEmpty() ? null : done.element().label();
  }

  public @Nullable String redoLabel() {
    return undone.isEmpty() ? null : undone.element().label();
  }

  public void undo() {
    settle();
    if (!done.isEmpty()) {
      undone.push(done.pop());
      travel(undone.element().patch().inverse(), undone.element().before());
    }
  }

  public void redo() {
    settle();
    if (!undone.isEmpty()) {
      done.push(undone.pop());
      travel(done.element().patch(), done.element().after());
    }
  }

  /** Names the current point of the history. Undoing back to it gives the same number. */
  public long version() {
    return done.isEmpty() ? 0 : done.element().version();
  }

  public boolean isDirty() {
    return version() != savedVersion || (gesture != null && !gesture.patch.isEmpty());
  }

  /** Notes that a version, which need no longer be the current one, is now in a file. */
  public void markSaved(String newPath, long version) {
    path = newPath;
    savedVersion = version;
    changed.fire();
  }

  private void travel(Patch patch, Selection then) {
    tree = patch.applyTo(tree);
    selection = then;
    changed.fire();
  }
}
