package dev.sceneloft.editor.cli;

import dev.sceneloft.editor.shell.EditorApp;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.workspace.project.Installation;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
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

  /** The version in the jar's manifest. */
  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"Sceneloft " + Installation.version()};
    }
  }

  private Main() {}

  public static void main(String[] arguments) {
    System.exit(
        run(
            new FileOutputStream(FileDescriptor.out),
            new FileOutputStream(FileDescriptor.err),
            arguments));
  }

  /** Runs a command line and returns its exit status. */
  public static int run(OutputStream out, OutputStream err, String... arguments) {
    Terminal terminal = new Terminal(out, err);
    CommandLine line =
        new CommandLine(new Main())
            .addSubcommand(new NewCommand())
            .addSubcommand(new RunCommand(terminal))
            .addSubcommand(new CheckCommand(terminal))
            .addSubcommand(new FormatCommand(terminal))
            .addSubcommand(new DiffCommand(terminal))
            .addSubcommand(new MergeCommand(terminal))
            .addSubcommand(new ApiCommand(terminal))
            // A file's name may start with @.
            .setExpandAtFiles(false)
            .setOut(terminal.out)
            .setErr(terminal.err)
            .setExecutionExceptionHandler((failure, _, _) -> {
              if (!(failure instanceof BadInput bad)) {
                throw failure;
              }
              terminal.accept(bad.report());
              return Terminal.BAD_INPUT;
            });
    try {
      return line.execute(arguments);
    } catch (OutOfMemoryError _) {
      terminal.accept(Message.error("out of memory; give Java more with JAVA_TOOL_OPTIONS=-Xmx8g"));
      return Terminal.BAD_INPUT;
    } finally {
      terminal.out.flush();
    }
  }

  @Override
  public Integer call() {
    Installation installation = Installation.ofThisUser();
    EditorApp.edit(
        installation, Project.open(project != null ? project : installation.startProject()));
    return Terminal.FINE;
  }
}
