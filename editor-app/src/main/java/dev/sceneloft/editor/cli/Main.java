package dev.sceneloft.editor.cli;

import dev.sceneloft.editor.shell.EditorApp;
import dev.sceneloft.player.Terminal;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.workspace.install.Installation;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** {@code sceneloft}: opens the editor, or runs a subcommand. */
@Command(
    name = "sceneloft",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = Main.Version.class,
    description = "A 3D scene editor with instant Play.")
public final class Main implements Callable<Integer> {

  @Parameters(
      arity = "0..1",
      paramLabel = "PROJECT",
      description = "The project folder to edit. Default: the last one, or a copy of the sample.")
  private @Nullable Path project;

  @CommandLine.Option(
      names = "--warm-up",
      hidden = true,
      description = "Use the editor a little, and quit.")
  private boolean warmUp;

  /** The version in the jar's manifest. */
  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"Sceneloft " + Installation.version()};
    }
  }

  private Main() {}

  public static void main(String[] arguments) {
    System.exit(run(Terminal.ofThisProcess(), arguments));
  }

  /** Runs a command line and returns its exit status. */
  public static int run(OutputStream out, OutputStream err, String... arguments) {
    return run(new Terminal(out, err), arguments);
  }

  private static int run(Terminal terminal, String... arguments) {
    CommandLine line =
        new CommandLine(new Main())
            .addSubcommand(new NewCommand())
            .addSubcommand(new RunCommand(terminal))
            .addSubcommand(new CheckCommand(terminal))
            .addSubcommand(new FormatCommand(terminal))
            .addSubcommand(new DiffCommand(terminal))
            .addSubcommand(new MergeCommand(terminal))
            .addSubcommand(new ExportCommand(terminal))
            .addSubcommand(new ApiCommand(terminal));
    return terminal.execute(line, arguments);
  }

  @Override
  public Integer call() {
    Installation installation = Installation.ofThisUser();
    EditorApp.edit(
        installation,
        Project.open(project != null ? project : installation.startProject(), Components.builtIn()),
        warmUp);
    return Terminal.FINE;
  }
}
