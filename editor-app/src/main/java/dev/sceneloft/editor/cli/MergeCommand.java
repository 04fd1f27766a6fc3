package dev.sceneloft.editor.cli;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.player.Terminal;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.format.MergeableFile;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.workspace.git.Git;
import dev.sceneloft.workspace.merge.Merge;
import dev.sceneloft.workspace.merge.PrefabSource;
import dev.sceneloft.workspace.merge.ProjectPrefabs;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sceneloft merge}. */
@Command(
    name = "merge",
    description =
        "Merges two versions of a scene, prefab or terrain into OURS, as a git merge driver.")
final class MergeCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      index = "0",
      paramLabel = "BASE",
      description = "The version that both came from. It may be empty.")
  private Path base = Path.of("");

  @Parameters(
      index = "1",
      paramLabel = "OURS",
      description = "Our version, which takes the result.")
  private Path ours = Path.of("");

  @Parameters(index = "2", paramLabel = "THEIRS", description = "Their version.")
  private Path theirs = Path.of("");

  @Option(
      names = "--name",
      paramLabel = "PATH",
      description = "What messages call the file. Default: OURS.")
  private @Nullable String name;

  MergeCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    SceneWriter writer = new SceneWriter(Components.builtIn());
    MergeableFile format =
        new MergeableFile(requireNonNullElse(name, ours.toString()), Components.builtIn());
    // Git gives an empty base for a file that both sides added.
    boolean hasBase = !base.toFile().isFile() || base.toFile().length() > 0;
    List<SceneFile> files =
        Stream.of(ours, theirs, base)
            .limit(hasBase ? 3 : 2)
            .parallel()
            .map(file -> writer.canonical(format.read(file, nameOf(file))))
            .toList();
    Optional<Project> project = project();
    Merge.Result result =
        new Merge(
                format.baseOf(
                    hasBase ? files.getLast() : null,
                    files.getFirst(),
                    files.get(1),
                    path ->
                        new Git(project.orElseThrow(() -> new BadInput("there is no project")))
                            .oldFile(path)),
                files.getFirst(),
                files.get(1),
                project.<PrefabSource>map(ProjectPrefabs::new).orElse(PrefabSource.NONE),
                format.registry())
            .resolve(Set.of());
    format.save(result.file(), ours);
    result
        .conflicts()
        .forEach(conflict ->
            terminal.accept(
                Message.error("conflict: " + conflict.describe()).at(format.path(), 0)));
    return terminal.status();
  }

  /** The project that the file is in. Git hands over copies, and names the real one. */
  private Optional<Project> project() {
    try {
      Path file = name == null ? ours : Path.of(name);
      for (Path folder = file.toAbsolutePath().normalize().getParent();
          folder != null;
          folder = folder.getParent()) {
        if (Files.isRegularFile(folder.resolve(ProjectSettings.FILE_NAME))) {
          return Optional.of(Project.open(folder, Components.builtIn()));
        }
      }
    } catch (BadInput | InvalidPathException _) {
      // The project's own file may be in conflict too.
    }
    return Optional.empty();
  }

  private String nameOf(Path file) {
    return name == null
        ? file.toString()
        : name + (file.equals(ours) ? " (ours)" : file.equals(theirs) ? " (theirs)" : " (base)");
  }
}
