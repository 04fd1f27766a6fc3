package dev.sceneloft.editor.cli;

import dev.sceneloft.player.RunOptions;
import dev.sceneloft.player.Terminal;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code sceneloft run}. */
@Command(
    name = "run",
    description = "Plays a project, in a window or headless.",
    sortOptions = false)
final class RunCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(paramLabel = "PROJECT", description = "The project folder.")
  private Path folder = Path.of("");

  @Mixin private RunOptions options = new RunOptions();

  RunCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    return options.play(Project.open(folder, Components.builtIn()), terminal);
  }
}
