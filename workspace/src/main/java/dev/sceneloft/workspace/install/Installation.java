package dev.sceneloft.workspace.install;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.asset.UserData;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.workspace.settings.Preferences;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where Sceneloft and one user's data are.
 *
 * @param home the folder that holds {@code samples}
 * @param data the folder for the user's settings and their copy of the sample
 */
public record Installation(Path home, Path data) {
  private static final String SAMPLE = "courtyard";

  /** The program that was started, unless this is a checkout. */
  private static final @Nullable String PACKAGED_AS = System.getProperty("jpackage.app-path");

  public static Installation ofThisUser() {
    return new Installation(Path.of(System.getProperty("sceneloft.home", "")), UserData.folder());
  }

  public static String version() {
    return requireNonNullElse(
        Installation.class.getPackage().getImplementationVersion(), "(development build)");
  }

  /** The last project if it is still there, and otherwise the user's copy of the sample. */
  public Path startProject() {
    return preferences().recentProjects().stream()
        .findFirst()
        .orElseGet(() -> copySample(SAMPLE, data.resolve(SAMPLE)));
  }

  /** The command line that starts this Sceneloft, for git to run in its shell. */
  public List<String> launcher() {
    if (PACKAGED_AS != null) {
      return List.of(PACKAGED_AS);
    }
    String script =
        System.getProperty("os.name").startsWith("Windows") ? "bin/sceneloft.cmd" : "bin/sceneloft";
    return List.of(home.resolve(script).toAbsolutePath().normalize().toString());
  }

  /** The folder of the player's files, which exports copy. */
  public Path kit() {
    return home.resolve(PACKAGED_AS != null ? "kit" : "player/target/kit");
  }

  /**
   * The folder that a typed path means: from the home folder after {@code ~}, or else beside a
   * project. Nobody would find a folder beside the sample's hidden copy, so that counts as at home.
   */
  public Path folderNamed(Path project, String typed) {
    String path = typed.strip();
    if (path.isEmpty()) {
      throw new BadInput("type the path of a folder");
    }
    try {
      return path.matches("~([/\\\\].*)?")
          ? Path.of(UserData.home() + path.substring(1))
          : holds(project) ? UserData.home().resolve(path) : project.resolveSibling(path);
    } catch (InvalidPathException e) {
      throw new BadInput(path, 0, "not a valid path: " + e.getReason());
    }
  }

  private boolean holds(Path project) {
    try {
      return project.startsWith(data.toRealPath());
    } catch (IOException _) {
      return false;
    }
  }

  /** The user's settings, as they are on disk now. */
  public Preferences preferences() {
    return new Preferences(data);
  }

  /** Makes a playable project in a folder that is new, or holds nothing but hidden files. */
  public Project newProject(Path folder) {
    try {
      if (!copyOf("starter", folder).hasRoom()) {
        throw new BadInput(folder.toString(), 0, "the folder is not empty");
      }
    } catch (IOException e) {
      throw BadInput.of(folder.toString(), "cannot hold a project", e);
    }
    return Project.open(copySample("starter", folder), Components.builtIn());
  }

  /** Returns the copy. Files that the user already has are left as they are. */
  public Path copySample(String sample, Path copy) {
    if (!Files.exists(copy.resolve(ProjectSettings.FILE_NAME))) {
      copyOf(sample, copy).write();
    }
    return copy;
  }

  private SampleCopy copyOf(String sample, Path folder) {
    return new SampleCopy(
        Project.open(home.resolve("samples").resolve(sample), Components.builtIn()), folder);
  }
}
