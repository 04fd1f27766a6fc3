package dev.sceneloft.workspace.settings;

import dev.sceneloft.runtime.asset.LocalFolder;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.JsonReader;
import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.view.Orbit;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.task.Background;
import org.jspecify.annotations.Nullable;

/**
 * Each scene's camera bookmarks, and the cameras of its extra views. They are kept in the project's
 * git-ignored folder, so that they outlast its tab.
 */
public final class SavedCameras {
  private static final String FILE = LocalFolder.NAME + "/cameras.json";

  private final CurrentProject project;
  private final Background background;
  private Fields byScene;
  private boolean unsaved;

  public SavedCameras(CurrentProject project, Background background) {
    this.project = project;
    this.background = background;
    byScene = read();
  }

  /** A camera as a file holds it. */
  public static @Nullable Fields toFields(@Nullable Orbit camera) {
    return camera == null
        ? null
        : Fields.of("focus", camera.focus())
            .with("yaw", Value.of(camera.yaw()))
            .with("pitch", Value.of(camera.pitch()))
            .with("distance", Value.of(camera.distance()))
            .with("orthographic", Value.of(camera.orthographic()));
  }

  /** Null for no fields. */
  public static @Nullable Orbit toCamera(Fields saved) {
    return saved.isEmpty()
        ? null
        : new Orbit(
            saved.vector("focus", Orbit.HOME.focus()),
            saved.number("yaw", Orbit.HOME.yaw()),
            saved.number("pitch", Orbit.HOME.pitch()),
            saved.number("distance", Orbit.HOME.distance()),
            saved.flag("orthographic", false));
  }

  public @Nullable Orbit get(Document document, String name) {
    return toCamera(camerasOf(document).fields(name));
  }

  /** Notes a camera, or with null forgets it, for the next {@link #save}. */
  public void put(Document document, String name, @Nullable Orbit camera) {
    Fields cameras = camerasOf(document).with(name, toFields(camera));
    byScene =
        byScene.with(
            keyOf(document), cameras.with(Keys.UID, document.tree().header().get(Keys.UID)));
    unsaved = true;
  }

  /** Writes the file in the background. */
  public void save() {
    Fields all = byScene;
    unsaved = false;
    background.run("Saving the camera bookmarks", () -> write(all), _ -> {});
  }

  /** Writes what is not saved yet, at once. */
  public void close() {
    try {
      if (unsaved) {
        write(byScene);
      }
    } catch (BadInput _) {
      // A read-only project can still be looked at, and closed.
    }
  }

  /** A scene that has been moved, or saved for the first time, is known by its uid. */
  private Fields camerasOf(Document document) {
    String uid = document.tree().header().text(Keys.UID);
    return byScene.has(keyOf(document))
        ? byScene.fields(keyOf(document))
        : byScene.keys().stream()
            .map(byScene::fields)
            .filter(cameras -> uid != null && uid.equals(cameras.text(Keys.UID)))
            .findFirst()
            .orElse(Fields.EMPTY);
  }

  /** Scenes that have never been saved share their title. */
  private static String keyOf(Document document) {
    String uid = document.tree().header().text(Keys.UID);
    return document.path() == null && uid != null ? uid : document.title();
  }

  private Fields write(Fields all) {
    AtomicFile.write(
        LocalFolder.prepare(project.get(), FILE), FILE, out -> JsonWriter.write(all, out));
    return all;
  }

  private Fields read() {
    try {
      return JsonReader.readObject(project.get().locate(FILE), FILE);
    } catch (BadInput _) {
      return Fields.EMPTY;
    }
  }
}
