package dev.sceneloft.workspace.share;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.asset.LocalFolder;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.JsonReader;
import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneReader;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps, in the project's local folder, what a scene's last session ended at. What is missing or
 * damaged there only makes the next join ask more.
 */
public final class BaseStore {
  private static final String FOLDER = LocalFolder.NAME + "/sharing/";
  private static final String LINEAGE = "lineage";
  private static final String BASE = "base";
  private static final String SAVED = "saved";
  private static final String UNSAVED = "unsaved";

  private final Project project;
  private final String path;
  private final String recordPath;
  private final String basePath;

  /** What the scene's unsaved changes would be, if they were recovered after a crash. */
  public enum UnsavedState {
    UNKNOWN,
    /** A running session's scene, with nothing that the host lacks. */
    IN_SYNC,
    /** The base, with edits that were made in this editor. */
    AHEAD
  }

  /**
   * What is known of one scene.
   *
   * @param base the digest of the scene as the session ended, or ""
   * @param saved the digest of the last save that descends from the base, or ""
   */
  public record Entry(Lineage lineage, String base, String saved, UnsavedState unsaved) {
    public static final Entry NONE = new Entry(Lineage.NONE, "", "", UnsavedState.UNKNOWN);
  }

  public BaseStore(Project project, String path) {
    this.project = project;
    this.path = path;
    String stem = FOLDER + FileDigests.sha256(path.getBytes(UTF_8)).substring(0, 16);
    recordPath = stem + ".json";
    basePath = stem + ".base.json";
  }

  public Entry read() {
    try {
      Fields fields = JsonReader.readObject(project.locate(recordPath), recordPath);
      return new Entry(
          Lineage.of(fields.fields(LINEAGE)),
          requireNonNullElse(fields.text(BASE), ""),
          requireNonNullElse(fields.text(SAVED), ""),
          Stream.of(UnsavedState.values())
              .filter(state -> state.name().equals(fields.text(UNSAVED)))
              .findFirst()
              .orElse(UnsavedState.UNKNOWN));
    } catch (BadInput _) {
      return Entry.NONE;
    }
  }

  public void write(Entry entry) {
    Fields fields =
        Fields.of("scene", Value.of(path))
            .with(LINEAGE, entry.lineage().toFields())
            .with(BASE, Value.of(entry.base()))
            .with(SAVED, Value.of(entry.saved()))
            .with(UNSAVED, Value.of(entry.unsaved().name()));
    AtomicFile.writeText(
        LocalFolder.prepare(project, recordPath), recordPath, JsonWriter.inline(fields));
  }

  /** The scene that the session with this lineage ended at, or null. */
  public @Nullable SceneFile readBase(Lineage lineage) {
    Entry entry = read();
    if (!entry.lineage().equals(lineage)) {
      return null;
    }
    try {
      SceneFile base = SceneReader.read(project.locate(basePath), path, project.registry());
      return Lineage.digest(base, project.registry()).equals(entry.base()) ? base : null;
    } catch (BadInput _) {
      return null;
    }
  }

  /** Returns its digest, for the entry. */
  public String writeBase(SceneFile base) {
    byte[] bytes = new SceneWriter(project.registry()).bytes(base);
    AtomicFile.write(LocalFolder.prepare(project, basePath), basePath, out -> out.write(bytes));
    return Lineage.digest(base, project.registry());
  }
}
