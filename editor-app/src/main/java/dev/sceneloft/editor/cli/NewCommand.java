package dev.sceneloft.editor.cli;

import dev.sceneloft.player.Terminal;
import dev.sceneloft.workspace.install.Installation;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code sceneloft new}. */
@Command(
    name = "new",
    description = "Makes a playable project: ground, light, sky and a character.")
final class NewCommand implements Callable<Integer> {

  @Parameters(
      paramLabel = "DIR",
      description = "A folder that is new, or holds nothing but hidden files.")
  private Path folder = Path.of("");

  @Override
  public Integer call() {
    Installation.ofThisUser().newProject(folder);
    return Terminal.FINE;
  }
}
