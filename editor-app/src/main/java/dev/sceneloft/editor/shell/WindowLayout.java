package dev.sceneloft.editor.shell;

import dev.sceneloft.runtime.asset.LocalFolder;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.JsonReader;
import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.HiddenAndLocked;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.settings.SavedCameras;
import java.nio.file.Files;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The window's size, its panels' places and its tabs, kept in the project's git-ignored folder. */
final class WindowLayout {
  private static final String FILE = LocalFolder.NAME + "/layout.json";
  private static final String TABS = "tabs";

  private static final String HIDDEN = "hidden";
  private static final String LOCKED = "locked";
  private static final String CAMERA = "camera";

  private WindowLayout() {}

  /** Nothing, if there is no layout or it cannot be read: the default then serves. */
  static Fields load(Project project) {
    try {
      return JsonReader.readObject(project.locate(FILE), FILE);
    } catch (BadInput _) {
      return Fields.EMPTY;
    }
  }

  static void save(CurrentProject currentProject, Scenes scenes, Fields window) {
    Fields.Builder tabs = new Fields.Builder();
    scenes.all().stream()
        .filter(document -> document.path() != null)
        .forEach(document ->
            tabs.add(
                document.title(),
                Fields.of(HIDDEN, ids(document, document.marks().hidden()))
                    .with(LOCKED, ids(document, document.marks().locked()))
                    .with(CAMERA, SavedCameras.toFields(document.camera()))));
    try {
      AtomicFile.write(
          LocalFolder.prepare(currentProject.get(), FILE),
          FILE,
          out -> JsonWriter.write(window.with(TABS, tabs.build()), out));
    } catch (BadInput _) {
      // A read-only project can still be looked at, and closed.
    }
  }

  /** Opens the entry scene, and behind it the other tabs of last time. */
  static void openTabs(
      CurrentProject currentProject, Scenes scenes, Notices notices, Fields layout) {
    Fields tabs = layout.fields(TABS);
    String entry = currentProject.get().settings().entryScene();
    Consumer<Document> restore =
        document -> {
          document.setCamera(SavedCameras.toCamera(tabs.fields(document.title()).fields(CAMERA)));
          document.setMarks(
              new HiddenAndLocked(nodes(document, tabs, HIDDEN), nodes(document, tabs, LOCKED)));
        };
    Stream.concat(Stream.of(entry), tabs.keys().stream())
        .distinct()
        .forEach(path -> {
          try {
            if (path.equals(entry) || Files.exists(currentProject.get().locate(path))) {
              scenes.load(path, restore);
            }
          } catch (BadInput refusal) {
            notices.refuse(refusal);
          }
        });
  }

  private static Value ids(Document document, Selection nodes) {
    return Value.texts(
        nodes.slots().filter(document.tree()::contains).mapToObj(document.tree()::id).toList());
  }

  private static Selection nodes(Document document, Fields tabs, String key) {
    return Selection.of(
        tabs.fields(document.title()).texts(key).stream()
            .mapToInt(document.tree()::slotOf)
            .filter(slot -> slot != NodeTable.NONE)
            .toArray());
  }
}
