package dev.sceneloft.workspace.document;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.patch.Diff;
import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.view.Orbit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A scene or prefab: a tree that changes only through patches, and every state that it has had. */
public final class Document extends OpenFile<Revision> {
  private final List<State> history = new ArrayList<>();
  private int at;
  private Selection selection = Selection.EMPTY;
  private HiddenAndLocked marks = HiddenAndLocked.NONE;
  private @Nullable Origin origin;
  private @Nullable Orbit camera;
  private @Nullable Drag drag;
  private @Nullable Partner partner;
  private List<State> beforeSharing = List.of();
  private long versions;

  /** How often it has changed in a way that its history does not show. */
  private long followed;

  private long savedVersion;

  /** The steps that were made from its tab in other documents, such as a material's. */
  private final Map<Step, Document> sideSteps = new HashMap<>();

  /**
   * Others who edit it too. The trees in its history then lack their edits, and cannot be gone back
   * to.
   */
  public interface Partner {
    boolean isReadOnly();

    /** Whether this editor hosts, and so owns the file. */
    boolean isHost();

    /** Passes on a step, and returns the tree with it. */
    Tree take(long step, Revision before, Revision after);

    /** Undoes a step, or redoes one that it has undone, and nothing else. */
    Tree cross(long step, Tree now);
  }

  /** Trees share what they do not change, so keeping each costs about what its patch would. */
  private record State(
      long version,
      long time,
      String label,
      Revision revision,
      Selection before,
      Selection after) {}

  private final class Drag implements Gesture {
    private final String label;
    private final Selection selected = selection;
    private @Nullable Tree result;

    Drag(String label) {
      this.label = label;
    }

    @Override
    public void update(Edit edit) {
      if (equals(drag)) {
        write(edit);
        changed.fire();
      }
    }

    @Override
    public void finish() {
      if (equals(drag)) {
        drag = null;
        try {
          if (result != null) {
            push(label, new Revision(result, revision().epoch()), selected);
          }
        } finally {
          show(selection);
        }
      }
    }

    @Override
    public boolean isUnderWay() {
      return equals(drag);
    }

    void write(Edit edit) {
      Tree start = revision().tree();
      Draft draft = new Draft(start);
      Selection wanted = edit.writeTo(draft);
      result = draft.patch().isEmpty() ? null : draft.result();
      selection =
          wanted != null
              ? wanted
              : result == null || result.hasShapeOf(start)
                  ? selected
                  : selected.filter(result::contains);
    }
  }

  public Document(@Nullable String path, Stored<Revision> stored) {
    super(path, stored);
    history.add(new State(0, 0, "", stored.content(), selection, selection));
  }

  public Tree tree() {
    return drag != null && drag.result != null ? drag.result : revision().tree();
  }

  /** The current point of the history, without any drag that is under way. */
  public Revision revision() {
    return history.get(at).revision();
  }

  public boolean isPrefab() {
    return title().endsWith(SceneFile.PREFAB_SUFFIX);
  }

  /** Whether it is a material file, whose node is only there to show the material. */
  public boolean isMaterial() {
    return title().endsWith(Material.SUFFIX);
  }

  /** Only a scene's own lighting is ever used. */
  public boolean hasLighting() {
    return !isPrefab() && !isMaterial();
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

  public HiddenAndLocked marks() {
    return marks;
  }

  public void setMarks(HiddenAndLocked newMarks) {
    marks = newMarks;
    changed.fire();
  }

  /** Where the Scene view looks at it from; null until that has been fitted to it. */
  public @Nullable Orbit camera() {
    return camera;
  }

  public void setCamera(@Nullable Orbit orbit) {
    camera = orbit;
  }

  /** The instance that it was opened from, or null. */
  public @Nullable Origin origin() {
    return origin;
  }

  public void setOrigin(@Nullable Origin from) {
    origin = from;
    changed.fire();
  }

  /** Applies an edit as one undo step. If it throws, nothing has changed. */
  public void edit(String label, Edit edit) {
    checkWritable();
    settle();
    Drag once = new Drag(label);
    once.write(edit);
    drag = once;
    once.finish();
  }

  public Gesture begin(String label) {
    checkWritable();
    settle();
    drag = new Drag(label);
    return drag;
  }

  public boolean isDragging() {
    return drag != null;
  }

  /** Ends any gesture that is under way, keeping what it has done. */
  public void settle() {
    if (drag != null) {
      drag.finish();
    }
  }

  /** Takes another version of the tree as one undo step. */
  public void replace(String label, Revision next) {
    checkWritable();
    settle();
    push(label, next, selection);
    show(selection);
  }

  /** Brings the current state up to date with the project. It is no edit, and no undo step. */
  public void refresh(Revision fresh) {
    settle();
    setRevision(
        partner == null
            ? fresh
            : new Revision(partner.take(++versions, revision(), fresh), fresh.epoch()));
    show(selection);
  }

  /** Starts shared editing, with a history of its own. */
  public void share(Partner others, Revision start) {
    settle();
    partner = others;
    beforeSharing = List.copyOf(history.subList(0, at + 1));
    followed += Diff.between(tree(), start.tree()).isEmpty() ? 0 : 1;
    history.clear();
    history.add(new State(beforeSharing.getLast().version(), 0, "", start, selection, selection));
    at = 0;
    show(selection);
  }

  /** Ends shared editing. The earlier history is back, with all that came since as one step. */
  public void unshare() {
    settle();
    Revision now = revision();
    long version = version();
    partner = null;
    followed = 0;
    history.clear();
    history.addAll(beforeSharing);
    at = history.size() - 1;
    if (version == version()) {
      setRevision(now);
    } else {
      push("Shared Editing", now, selection);
      savedVersion = savedVersion == version ? version() : savedVersion;
    }
    show(selection);
  }

  public boolean isShared() {
    return partner != null;
  }

  /** Whether it is shared, and another editor owns its file. */
  public boolean isGuestCopy() {
    return partner != null && !partner.isHost();
  }

  /** Takes in what others have done. It is no undo step. */
  public void follow(Revision next) {
    followed++;
    setRevision(next);
    show(selection);
  }

  public boolean isReadOnly() {
    return partner != null && partner.isReadOnly();
  }

  /** The steps that have been made, oldest first, and then those that can be made again. */
  public List<Step> steps() {
    return IntStream.range(1, history.size()).mapToObj(this::step).toList();
  }

  /** How many of the {@link #steps} have been made. */
  public int position() {
    return at;
  }

  /** Notes that another document's last step was made from this one's tab. */
  public void claimLastStepOf(Document other) {
    sideSteps.put(requireNonNull(other.undoStep()), other);
    changed.fire();
  }

  /** Whether a step of another document was made from this one's tab. */
  public boolean claims(@Nullable Step step) {
    return sideSteps.containsKey(step);
  }

  public boolean hasEdited(Document other) {
    return sideSteps.containsValue(other);
  }

  /** The step that undo would take back, or null. */
  public @Nullable Step undoStep() {
    return at == 0 ? null : step(at);
  }

  public @Nullable Step redoStep() {
    return at + 1 == history.size() ? null : step(at + 1);
  }

  public void undo() {
    settle();
    if (at > 0) {
      State step = history.get(at);
      moveTo(at - 1, step);
      show(step.before());
    }
  }

  public void redo() {
    settle();
    if (at + 1 < history.size()) {
      State step = history.get(at + 1);
      moveTo(at + 1, step);
      show(step.after());
    }
  }

  /**
   * Names the current point of the history. Undoing back to it gives the same number, unless it is
   * shared.
   */
  public long version() {
    return history.get(at).version() + (followed << Integer.SIZE);
  }

  @Override
  public boolean isEdited() {
    return version() != savedVersion || (drag != null && drag.result != null);
  }

  /** Notes that the file holds a version, which need not be the current one; or, with -1, none. */
  public void markSaved(long version, Stored<Revision> stored) {
    savedVersion = version;
    setStored(stored);
  }

  private Step step(int position) {
    return new Step(history.get(position).label(), history.get(position).time());
  }

  private void push(String label, Revision next, Selection before) {
    long version = ++versions;
    Revision revision =
        partner == null
            ? next
            : new Revision(partner.take(version, revision(), next), next.epoch());
    history.subList(++at, history.size()).clear();
    history.add(new State(version, System.nanoTime(), label, revision, before, selection));
  }

  private void moveTo(int position, State step) {
    checkWritable();
    Revision now = revision();
    Tree crossed = partner == null ? null : partner.cross(step.version(), now.tree());
    at = position;
    if (crossed != null) {
      follow(new Revision(crossed, now.epoch()));
    }
  }

  private void setRevision(Revision revision) {
    State old = history.get(at);
    history.set(
        at, new State(old.version(), old.time(), old.label(), revision, old.before(), old.after()));
  }

  private void checkWritable() {
    if (isReadOnly()) {
      throw new BadInput("the host has made you read-only in this scene");
    }
  }

  private void show(Selection wanted) {
    selection = wanted.filter(tree()::contains);
    changed.fire();
  }
}
