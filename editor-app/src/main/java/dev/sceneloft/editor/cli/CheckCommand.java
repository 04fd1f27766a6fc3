package dev.sceneloft.editor.cli;

import dev.sceneloft.player.Terminal;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.workspace.builtin.DefaultWorkspacePlugins;
import dev.sceneloft.workspace.check.Checker;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code sceneloft check}. */
@Command(name = "check", description = "Lists what is broken in a project, without playing it.")
final class CheckCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(paramLabel = "PROJECT", description = "The project folder.")
  private Path folder = Path.of("");

  CheckCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Checker.check(Project.open(folder, Components.builtIn()), DefaultWorkspacePlugins.checks())
        .forEach(terminal);
    return terminal.status();
  }
}
