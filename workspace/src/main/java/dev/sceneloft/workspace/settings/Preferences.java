package dev.sceneloft.workspace.settings;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.JsonReader;
import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.task.Background;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** One user's settings, for all their projects. */
public final class Preferences {
  public static final String THEME = "theme";
  public static final String KEYS = "keys";
  public static final String EXTERNAL_EDITOR = "externalEditor";
  public static final String NAME = "name";
  public static final String SNAP = "snap";
  public static final String SNAP_MODE = "snapMode";
  public static final String VIEWS = "views";
  private static final String RECENT = "recentProjects";
  private static final int MAX_RECENT = 10;

  private final Path file;
  private Fields values;

  /** Settings that cannot be read give way to the defaults. */
  public Preferences(Path folder) {
    file = folder.resolve("preferences.json");
    values = readOrEmpty();
  }

  public Fields values() {
    return values;
  }

  /** The newest first. */
  public List<Path> recentProjects() {
    return values.texts(RECENT).stream()
        .map(Path::of)
        .filter(folder -> Files.exists(folder.resolve(ProjectSettings.FILE_NAME)))
        .toList();
  }

  public void remember(Project project, Background background) {
    set(
        RECENT,
        Value.texts(
            Stream.concat(Stream.of(project.root().toString()), values.texts(RECENT).stream())
                .distinct()
                .limit(MAX_RECENT)
                .toList()),
        background);
  }

  /** Writes this one key, and leaves the others as a second editor may have set them. */
  public void set(String key, Value value, Background background) {
    values = values.with(key, value);
    background.run(
        "Saving the preferences",
        () -> {
          Fields stored =
              (Files.exists(file) ? JsonReader.readObject(file, file.toString()) : Fields.EMPTY)
                  .with(key, value);
          AtomicFile.write(file, file.toString(), out -> JsonWriter.write(stored, out));
          return stored;
        },
        _ -> {});
  }

  private Fields readOrEmpty() {
    try {
      return JsonReader.readObject(file, file.toString());
    } catch (BadInput _) {
      return Fields.EMPTY;
    }
  }
}
