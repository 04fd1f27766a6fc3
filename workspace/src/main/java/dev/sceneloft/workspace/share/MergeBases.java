package dev.sceneloft.workspace.share;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Revision;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.project.Epoch;
import dev.sceneloft.workspace.share.BaseStore.Entry;
import dev.sceneloft.workspace.share.BaseStore.UnsavedState;
import dev.sceneloft.workspace.task.Background;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Knows which open documents still descend from what their last session ended at, and keeps that on
 * disk for the next start.
 */
final class MergeBases {
  private final CurrentProject currentProject;
  private final Scenes scenes;
  private final Background background;
  private final Map<Document, State> states = new HashMap<>();

  private static final class State {
    Lineage lineage = Lineage.NONE;

    /** Null while it is only on disk. */
    @Nullable SceneFile base;

    /** Whether it is the base with nothing but edits made here. */
    boolean fromBase;

    /** Whether it is its saved file with nothing but edits made here. */
    boolean fromSaved;

    /** Whether something has happened that outdates the entry which was read as it opened. */
    boolean superseded;

    /** Undoing to before this position takes out a session's work, or its file's changes. */
    int anchor;

    /** Whether that has happened since its last save, which may then hold work that it lacks. */
    boolean undone;

    // What was last written for it, so that nothing is written twice.
    @Nullable UnsavedState unsaved;
    @Nullable Revision saved;
  }

  MergeBases(CurrentProject currentProject, Scenes scenes, Background background) {
    this.currentProject = currentProject;
    this.scenes = scenes;
    this.background = background;
  }

  /** After any change in the workspace or in the session, if there is one. */
  void update(@Nullable ShareSession session) {
    List<Document> open = scenes.all();
    SharedScene shared = session == null ? null : session.scene();
    for (Document document : open) {
      if (shared != null && shared.document().equals(document)) {
        noteShared(requireNonNull(session), shared);
      } else if (document.path() != null && !document.isShared()) {
        note(document, stateOf(document));
      }
    }
    List.copyOf(states.keySet()).stream()
        .filter(document -> !open.contains(document))
        .forEach(this::forget);
  }

  /** Its file's changes, which no one here has made, are about to be taken in. */
  void changedOutside(Document document) {
    State state = stateOf(document);
    state.fromBase = false;
    state.superseded = true;
    state.anchor = document.position() + 1;
  }

  /** What a document is known to descend from. */
  Lineage lineageOf(Document document) {
    State state = stateOf(document);
    Lineage known = state.fromBase ? state.lineage : Lineage.NONE;
    return state.undone
        ? known
        : known.withFile(digest(document.stored().content(), document.title()));
  }

  /** Call it while no file work is under way. */
  GuestCopy copyOf(Document document) {
    State state = stateOf(document);
    Epoch epoch = currentProject.epoch();
    String path = document.title();
    SceneFile base =
        state.base != null
            ? state.base
            : new BaseStore(epoch.project(), path).readBase(state.lineage);
    return new GuestCopy(
        epoch.canonical(epoch.fileOf(document.revision(), path)),
        epoch.canonical(epoch.fileOf(document.stored().content(), path)),
        base == null ? null : epoch.canonical(base),
        state.lineage,
        state.fromBase && base != null
            ? GuestCopy.Source.BASE
            : state.fromSaved ? GuestCopy.Source.SAVED_FILE : GuestCopy.Source.UNKNOWN);
  }

  /** A session has ended, and has given its document back. */
  void ended(ShareSession session, SharedScene scene) {
    Document document = scene.document();
    State state = new State();
    states.put(document, state);
    SceneFile base = scene.shownBase();
    Lineage lineage = reached(session);
    state.base = base;
    state.lineage = lineage;
    state.fromBase = true;
    state.anchor = document.position();
    keep(
        document,
        store -> store.write(new Entry(lineage, store.writeBase(base), "", UnsavedState.UNKNOWN)));
    note(document, state);
  }

  /** The editor is closing, and gives up what is unsaved. */
  void close() {
    List.copyOf(states.keySet()).forEach(this::forget);
  }

  /** The file that a guest came with is part of the scene once the host has had all its work. */
  private static Lineage reached(ShareSession session) {
    return session instanceof ShareGuest guest && guest.hasDelivered()
        ? session.lineage().withFile(guest.savedDigest())
        : session.lineage();
  }

  private State stateOf(Document document) {
    State state = states.get(document);
    if (state == null) {
      state = new State();
      states.put(document, state);
      load(document, state);
    }
    return state;
  }

  private void load(Document document, State state) {
    String path = document.title();
    Revision saved = document.stored().content();
    // Only recovered work is edited as it opens.
    Revision recovered = document.isEdited() ? document.revision() : null;
    state.anchor = document.position();
    background.run(
        "Reading " + path,
        () -> {
          Entry entry = new BaseStore(currentProject.get(), path).read();
          boolean fromBase =
              recovered != null
                  ? entry.unsaved() != UnsavedState.UNKNOWN
                  : !entry.saved().isEmpty() && entry.saved().equals(digest(saved, path));
          return Map.entry(entry, fromBase);
        },
        found -> {
          Entry entry = found.getKey();
          state.lineage = entry.lineage();
          state.fromBase = found.getValue() && !state.superseded;
          state.fromSaved |= entry.equals(Entry.NONE);
          state.saved = saved;
          if (recovered != null
              && entry.unsaved() == UnsavedState.IN_SYNC
              && !document.isShared()) {
            SceneFile base = currentProject.epoch().fileOf(recovered, path);
            state.base = base;
            keep(
                document,
                store ->
                    store.write(
                        new Entry(
                            entry.lineage(), store.writeBase(base), "", UnsavedState.UNKNOWN)));
          }
          if (state.equals(states.get(document)) && !document.isShared()) {
            note(document, state);
          }
        });
  }

  private void note(Document document, State state) {
    if (document.position() < state.anchor) {
      state.anchor = 0;
      state.undone = true;
      state.fromSaved = false;
      state.fromBase = false;
      state.superseded = true;
    }
    state.fromSaved |= !document.isEdited();
    state.undone &= document.isEdited();
    if (state.lineage.equals(Lineage.NONE)) {
      return;
    }
    UnsavedState unsaved =
        state.fromBase && document.isEdited() ? UnsavedState.AHEAD : UnsavedState.UNKNOWN;
    // A tab that was never edited must not speak for work that is yet to be recovered.
    if (unsaved != state.unsaved && (state.unsaved != null || document.isEdited())) {
      setUnsaved(document, state, unsaved);
    }
    Revision saved = document.stored().content();
    if (state.fromBase && !document.isDirty() && !saved.equals(state.saved)) {
      state.saved = saved;
      String path = document.title();
      Lineage lineage = state.lineage;
      keep(
          document,
          store -> {
            Entry old = store.read();
            if (old.lineage().equals(lineage)) {
              store.write(new Entry(lineage, old.base(), digest(saved, path), old.unsaved()));
            }
          });
    }
  }

  /**
   * The journal keeps a shared document at its own pace, so no base on disk would match it. What is
   * kept is whether it holds anything that the host lacks.
   */
  private void noteShared(ShareSession session, SharedScene scene) {
    Document document = scene.document();
    State state = stateOf(document);
    UnsavedState unsaved =
        session instanceof ShareGuest && scene.isAnswered() && !document.isDragging()
            ? UnsavedState.IN_SYNC
            : UnsavedState.UNKNOWN;
    Lineage lineage = reached(session);
    if (unsaved != state.unsaved || !lineage.session().equals(state.lineage.session())) {
      state.unsaved = unsaved;
      state.lineage = lineage;
      keep(document, store -> store.write(new Entry(lineage, "", "", unsaved)));
    }
  }

  private void forget(Document document) {
    State state = requireNonNull(states.remove(document));
    if (state.unsaved != null && state.unsaved != UnsavedState.UNKNOWN) {
      setUnsaved(document, state, UnsavedState.UNKNOWN);
    }
  }

  private void setUnsaved(Document document, State state, UnsavedState unsaved) {
    state.unsaved = unsaved;
    Lineage lineage = state.lineage;
    keep(
        document,
        store -> {
          Entry old = store.read();
          // A second editor on this folder may have been in a later session.
          UnsavedState now = old.lineage().equals(lineage) ? unsaved : UnsavedState.UNKNOWN;
          if (now != old.unsaved()) {
            store.write(new Entry(old.lineage(), old.base(), old.saved(), now));
          }
        });
  }

  private String digest(Revision revision, String path) {
    return Lineage.digest(Collapse.toFile(revision.tree(), path), currentProject.get().registry());
  }

  private void keep(Document document, Consumer<BaseStore> work) {
    String path = document.title();
    background.run(
        "Saving the merge base of " + path,
        () -> {
          work.accept(new BaseStore(currentProject.get(), path));
          return path;
        },
        _ -> {});
  }
}
