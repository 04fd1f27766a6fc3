package dev.sceneloft.editor.cli;

import dev.sceneloft.player.Terminal;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.format.EmbeddedData;
import dev.sceneloft.runtime.format.MergeableFile;
import dev.sceneloft.runtime.format.ProjectSettings;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.format.SceneReader;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.problem.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code sceneloft format}. */
@Command(name = "format", description = "Saves scenes, prefabs and project.json in canonical form.")
final class FormatCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "A file, which need not be in a project.")
  private List<Path> files = List.of();

  FormatCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {

    for (Path file : files) {
      String name = file.toString();
      MergeableFile mergeable = new MergeableFile(name, Components.builtIn());
      try {
        if (file.endsWith(ProjectSettings.FILE_NAME)) {
          ProjectSettings.read(file, name).save(file, name);
        } else if (mergeable.isSideFile()) {
          mergeable.save(mergeable.read(file, name), file);
        } else {
          format(file, name);
        }
      } catch (BadInput broken) {
        terminal.accept(broken.report());
      }
    }
    return terminal.status() == Terminal.FINE ? Terminal.FINE : Terminal.BAD_INPUT;
  }

  /** In a project, geometry is saved as the editor saves it, which migrates that of format 1. */
  private static void format(Path file, String name) {
    Registry registry = Components.builtIn();
    SceneFile scene = SceneReader.read(file, name, registry);
    try {
      Path real = file.toRealPath();
      Optional<Path> root =
          Stream.iterate(real.getParent(), Objects::nonNull, Path::getParent)
              .filter(folder -> Files.isRegularFile(folder.resolve(ProjectSettings.FILE_NAME)))
              .findFirst();
      if (root.isPresent() && !new EmbeddedData(registry).in(scene).isEmpty()) {
        Project project = Project.open(root.get(), Components.builtIn());
        project.save(new SceneFile(project.pathOf(real), scene.header(), scene.entries()));
      } else {
        new SceneWriter(registry).save(scene, file);
      }
    } catch (IOException e) {
      throw BadInput.of(name, "cannot be read", e);
    }
  }
}
