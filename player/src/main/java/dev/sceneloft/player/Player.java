package dev.sceneloft.player;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The program of an exported game. Its launcher says where the game's files are. */
@Command(
    name = "play",
    mixinStandardHelpOptions = false,
    sortOptions = false,
    description = "Plays the game.")
public final class Player implements Callable<Integer> {
  private final Terminal terminal = Terminal.ofThisProcess();

  @Mixin private RunOptions options = new RunOptions();

  @CommandLine.Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  private Player() {}

  public static void main(String[] arguments) {
    Player player = new Player();
    System.exit(player.terminal.execute(new CommandLine(player), arguments));
  }

  @Override
  public Integer call() {
    return options.play(
        Project.openExported(
            Path.of(System.getProperty("sceneloft.game", "game")), Components.builtIn()),
        terminal);
  }
}
