package dev.sceneloft.editor.cli;

import dev.sceneloft.player.Terminal;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.workspace.builtin.DefaultWorkspacePlugins;
import dev.sceneloft.workspace.export.Export;
import dev.sceneloft.workspace.export.Manifest;
import dev.sceneloft.workspace.install.Installation;
import dev.sceneloft.workspace.task.Progress;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sceneloft export}. */
@Command(name = "export", description = "Checks a project, and writes a folder that plays it.")
final class ExportCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(index = "0", paramLabel = "PROJECT", description = "The project folder.")
  private Path folder = Path.of("");

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "DIR",
      description = "A folder that is new or empty, or holds an earlier export.")
  private @Nullable Path target;

  @Option(
      names = "--portable",
      description = "Play on any system that has Java 25, and not on this one without Java.")
  private boolean portable;

  @Option(
      names = "--list",
      description = "List the files that would ship or stay out, and write nothing.")
  private boolean listOnly;

  ExportCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Project project = Project.open(folder, Components.builtIn());
    if (listOnly) {
      Manifest manifest = Manifest.of(project, Manifest.Unsaved.NONE, new Progress());
      manifest.items().forEach(item -> terminal.accept(Message.log(item.describe())));
      manifest.warnings().forEach(terminal);
    } else if (target == null) {
      throw new BadInput("give the folder to export to, or --list");
    } else {
      write(
          project,
          new Export(
              project,
              DefaultWorkspacePlugins.checks(),
              Installation.ofThisUser().kit(),
              target,
              portable));
    }
    return terminal.status();
  }

  private void write(Project project, Export export) {
    Manifest manifest = Manifest.of(project, Manifest.Unsaved.NONE, new Progress());
    export.write(manifest, new Progress()).forEach(terminal);
    if (terminal.status() == Terminal.FINE) {
      manifest.items().stream()
          .filter(Manifest.Item::isMarked)
          .forEach(item -> terminal.err.println("shipped " + item.describe()));
      terminal.err.println(manifest.summary() + " --list names them all.");
    }
  }
}
