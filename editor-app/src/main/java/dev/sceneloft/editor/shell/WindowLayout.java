package dev.sceneloft.editor.shell;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.JsonReader;
import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Fields;

/** The window's size and its panels' places, kept in the project's git-ignored folder. */
final class WindowLayout {
  private static final String FOLDER = ".sceneloft";
  private static final String FILE = FOLDER + "/layout.json";

  private WindowLayout() {}

  /** Nothing, if there is no layout or it cannot be read: the default then serves. */
  static Fields load(Project project) {
    try {
      return JsonReader.read(
          project.locate(FILE), FILE, json -> json.object("the layout", _ -> json.value()));
    } catch (BadInput _) {
      return Fields.EMPTY;
    }
  }

  static void save(Project project, Fields layout) {
    try {
      AtomicFile.writeText(project.locate(FOLDER + "/.gitignore"), FOLDER, "*\n");
      AtomicFile.write(project.locate(FILE), FILE, out -> JsonWriter.write(layout, out));
    } catch (BadInput _) {
      // A read-only project can still be looked at, and closed.
    }
  }
}
