package dev.sceneloft.workspace.document;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.workspace.task.Signal;
import org.jspecify.annotations.Nullable;

/** Something that is open for editing: a scene, a prefab or a script. */
public abstract sealed class OpenFile<T> permits Document, ScriptBuffer {
  /** Fires after any change to it. */
  public final Signal changed = new Signal();

  private @Nullable String path;
  private Stored<T> stored;
  private @Nullable DiskConflict clash;

  OpenFile(@Nullable String path, Stored<T> stored) {
    this.path = path;
    this.stored = stored;
  }

  /** Null for a scene that has never been saved. */
  public final @Nullable String path() {
    return path;
  }

  public final String title() {
    return requireNonNullElse(path, "Untitled");
  }

  public final void moveTo(String newPath) {
    path = newPath;
    changed.fire();
  }

  public final Stored<T> stored() {
    return stored;
  }

  /** Notes what the file holds now, which settles any clash. */
  public final void setStored(Stored<T> now) {
    stored = now;
    setClash(null);
  }

  public final @Nullable DiskConflict clash() {
    return clash;
  }

  public final void setClash(@Nullable DiskConflict found) {
    clash = found;
    changed.fire();
  }

  /** Whether closing it would lose something. That holds too when its file has been deleted. */
  public final boolean isDirty() {
    return isEdited() || (path != null && !stored.isOnDisk());
  }

  /** Whether it has been changed since it was read or written. */
  public abstract boolean isEdited();
}
