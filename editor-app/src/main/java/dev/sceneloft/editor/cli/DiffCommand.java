package dev.sceneloft.editor.cli;

import dev.sceneloft.player.Terminal;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.format.MergeableFile;
import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.workspace.compare.Changes;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code sceneloft diff}. */
@Command(
    name = "diff",
    description = "Lists what differs between two scenes or prefabs, one change a line.")
final class DiffCommand implements Callable<Integer> {
  private final Terminal terminal;

  @Parameters(index = "0", paramLabel = "A", description = "The old file.")
  private Path before = Path.of("");

  @Parameters(index = "1", paramLabel = "B", description = "The new file.")
  private Path after = Path.of("");

  DiffCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    Registry registry = Components.builtIn();
    List<SceneFile> files =
        Stream.of(before, after)
            .parallel()
            .map(file -> new MergeableFile(file.toString(), registry).read(file, file.toString()))
            .toList();
    List<String> lines = Changes.between(files.getFirst(), files.getLast(), registry);
    lines.forEach(line -> terminal.accept(Message.log(line)));
    return lines.isEmpty() ? Terminal.FINE : Terminal.FAILED;
  }
}
