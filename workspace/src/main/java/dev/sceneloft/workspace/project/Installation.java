package dev.sceneloft.workspace.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.problem.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Where Sceneloft and one user's data are.
 *
 * @param home the folder that holds {@code samples}
 * @param data the folder for the user's settings and their copy of the sample
 */
public record Installation(Path home, Path data) {
  private static final String SAMPLE = "courtyard";
  private static final String LAST_PROJECT = "last-project.txt";

  public static Installation ofThisUser() {
    Path user = Path.of(requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home")));
    String system = System.getProperty("os.name");
    String chosen = System.getenv(system.startsWith("Windows") ? "APPDATA" : "XDG_DATA_HOME");
    Path data =
        chosen != null && !chosen.isEmpty()
            ? Path.of(chosen)
            : user.resolve(
                system.startsWith("Mac") ? "Library/Application Support" : ".local/share");
    return new Installation(
        Path.of(System.getProperty("sceneloft.home", "")), data.resolve("sceneloft"));
  }

  public static String version() {
    return requireNonNullElse(
        Installation.class.getPackage().getImplementationVersion(), "(development build)");
  }

  /** The last project if it is still there, and otherwise the user's copy of the sample. */
  public Path startProject() {
    try {
      Path record = data.resolve(LAST_PROJECT);
      Path last = Files.exists(record) ? Path.of(Files.readString(record)) : data;
      return Files.exists(last.resolve(ProjectSettings.FILE_NAME)) ? last : copySample();
    } catch (IOException e) {
      throw BadInput.of(data.toString(), "cannot hold a copy of the sample", e);
    }
  }

  public void remember(Project project) {
    Path record = data.resolve(LAST_PROJECT);
    AtomicFile.write(
        record, record.toString(), out -> out.write(project.root().toString().getBytes(UTF_8)));
  }

  /** Files that the user already has are left as they are. */
  private Path copySample() throws IOException {
    Path source = home.resolve("samples").resolve(SAMPLE);
    Path copy = data.resolve(SAMPLE);
    if (!Files.exists(copy.resolve(ProjectSettings.FILE_NAME))) {
      // The project file goes last, so that a copy that was cut short is taken up again.
      List<String> files = new ArrayList<>(Project.open(source).files(""));
      files.sort(Comparator.comparing(ProjectSettings.FILE_NAME::equals));
      for (String file : files) {
        if (!Files.exists(copy.resolve(file))) {
          AtomicFile.write(copy.resolve(file), file, out -> Files.copy(source.resolve(file), out));
        }
      }
    }
    return copy;
  }
}
