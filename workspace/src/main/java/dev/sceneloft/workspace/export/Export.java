package dev.sceneloft.workspace.export;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.Folders;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.asset.TempFiles;
import dev.sceneloft.runtime.asset.TempFolder;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.importer.Importer;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.system.FileMoves;
import dev.sceneloft.runtime.system.Os;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.check.Checker;
import dev.sceneloft.workspace.check.NodeCheck;
import dev.sceneloft.workspace.task.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A project's saved files, with the player, as a folder that plays. */
public final class Export {
  private static final String GAME = "game";
  private static final String LAUNCHER = "play";

  /** All that an export owns in its folder. Anything else there is left alone. */
  private static final List<String> ENTRIES =
      List.of("lib", "runtime", "README.txt", GAME, LAUNCHER, LAUNCHER + ".cmd");

  private final Project project;
  private final List<NodeCheck> pluginChecks;
  private final Kit kit;
  private final Path folder;
  private final boolean portable;

  /**
   * Refuses a folder that it must not write to.
   *
   * @param kit the folder of the player's files
   * @param portable whether to bring every system's libraries, and no Java
   */
  public Export(
      Project project, List<NodeCheck> pluginChecks, Path kit, Path folder, boolean portable) {
    this.project = project;
    this.pluginChecks = pluginChecks;
    this.kit = new Kit(kit);
    this.folder = folder.toAbsolutePath().normalize();
    this.portable = portable;
    try {
      checkFolder();
    } catch (IOException e) {
      throw BadInput.of(folder.toString(), "cannot hold an export", e);
    }
  }

  public Path folder() {
    return folder;
  }

  /** The program that plays it on this system. */
  public Path launcher() {
    return folder.resolve(Os.CURRENT == Os.WINDOWS ? LAUNCHER + ".cmd" : LAUNCHER);
  }

  /**
   * Returns what {@code check} found in the files that ship. If that has an error, nothing is
   * written.
   */
  public List<Message> write(Progress progress) {
    return write(Manifest.of(project, Manifest.Unsaved.NONE, progress), progress);
  }

  /** As {@link #write(Progress)}, with the manifest of the project's saved files. */
  public List<Message> write(Manifest manifest, Progress progress) {
    List<Message> problems =
        Stream.concat(
                Checker.check(project, manifest.paths(), pluginChecks).stream(),
                manifest.warnings().stream())
            .toList();
    if (problems.stream().anyMatch(problem -> problem.level() == Message.Level.ERROR)) {
      return problems;
    }
    TempFiles.sweep(folder);
    // An earlier export stays whole until the new one is.
    try (TempFolder draft = TempFolder.in(folder)) {
      Path fresh = Files.createDirectory(draft.resolve("new"));
      writeGame(manifest.paths(), fresh.resolve(GAME), progress);
      kit.copyTo(fresh, portable);
      progress.report(1, 1);
      swap(fresh, Files.createDirectory(draft.resolve("old")));
    } catch (IOException e) {
      throw BadInput.of(folder.toString(), "cannot be written", e);
    }
    return problems;
  }

  /** The launchers leave first and come last, so that no mix of two exports can be started. */
  private void swap(Path fresh, Path old) throws IOException {
    try {
      moveEntries(ENTRIES.reversed(), folder, old);
    } catch (IOException inUse) {
      moveEntries(ENTRIES, old, folder);
      throw inUse;
    }
    moveEntries(ENTRIES, fresh, folder);
  }

  private static void moveEntries(List<String> entries, Path from, Path to) throws IOException {
    for (String entry : entries) {
      if (Files.exists(from.resolve(entry), LinkOption.NOFOLLOW_LINKS)) {
        FileMoves.move(from.resolve(entry), to.resolve(entry));
      }
    }
  }

  private void checkFolder() throws IOException {
    Path existing = folder;
    while (!Files.exists(existing)) {
      existing = requireNonNull(existing.getParent());
    }
    Path real = existing.toRealPath().resolve(existing.relativize(folder));
    boolean inProject =
        real.startsWith(project.root()) && !("/" + project.pathOf(real)).contains("/.");
    if (inProject || project.root().startsWith(real)) {
      throw new BadInput(
          folder.toString(),
          0,
          "an export and its project cannot be inside each other; choose a folder beside the project");
    }
    // An export that was killed may have left its libraries in its draft.
    boolean exported =
        Stream.concat(
                Stream.of(folder), TempFiles.in(folder).stream().map(draft -> draft.resolve("old")))
            .anyMatch(place -> Files.exists(place.resolve("lib").resolve(Kit.PLAYER)));
    if (!exported && !Folders.isVacant(folder)) {
      throw new BadInput(
          folder.toString(), 0, "the folder is not empty, and holds no earlier export");
    }
  }

  private void writeGame(List<String> paths, Path game, Progress progress) throws IOException {
    for (int i = 0; i < paths.size(); i++) {
      // The player's own files take about as long again.
      progress.report(i, 2 * paths.size());
      String path = paths.get(i);
      Path copy = game.resolve(path);
      Files.createDirectories(requireNonNull(copy.getParent()));
      Files.write(copy, shipped(path));
    }
    progress.report(1, 2);
    // The patterns would tell players what was left out.
    new ProjectSettings(
            project
                .settings()
                .fields()
                .with("name", Value.of(project.name()))
                .without(ProjectSettings.EXPORT_EXCLUDE))
        .save(game.resolve(ProjectSettings.FILE_NAME), ProjectSettings.FILE_NAME);
  }

  private byte[] shipped(String path) throws IOException {
    if (SceneFile.isNamedBy(path)) {
      SceneFile file = project.readScene(path);
      List<SceneFile.Entry> entries =
          file.entries().stream()
              .map(entry ->
                  new SceneFile.Entry(
                      entry.id(), entry.parent(), withoutNotes(entry.fields()), entry.line()))
              .toList();
      return new SceneWriter(project.registry()).bytes(new SceneFile(path, file.header(), entries));
    }
    Model model = Model.isNamedBy(path) ? project.assets().get(Model.class, path) : null;
    return model != null ? Importer.encode(model) : project.readBytes(path);
  }

  private static Fields withoutNotes(Fields node) {
    return node.without(Keys.NOTE)
        .with(
            Keys.OVERRIDES,
            node.fields(Keys.OVERRIDES).map((_, override) -> withoutNotes((Fields) override)));
  }
}
