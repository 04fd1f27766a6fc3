package dev.sceneloft.player;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.asset.UserData;
import dev.sceneloft.runtime.input.Input;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.world.WorldOptions;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code sceneloft run} and of an exported game. */
public final class RunOptions {
  private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,3})[xX]([1-9]\\d{0,3})");
  private static final int MAX_THREADS = 256;

  @Option(
      names = "--headless",
      description = "Have no window, and run frames of exactly 1/60 s without sleeping.")
  boolean headless;

  @Option(names = "--fullscreen", description = "Start on the whole screen.")
  boolean fullscreen;

  @Option(
      names = "--scene",
      paramLabel = "NAME",
      description = "The scene to play. Default: the entry scene.")
  @Nullable String scene;

  @Option(
      names = "--frames",
      paramLabel = "N",
      description =
          "Stop after so many frames. Default: at game.quit(), at the end of the editor's recording, or 1 with --screenshot.")
  @Nullable Long frames;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Threads for scripts. Default: one for each processor.")
  int threads = WorldOptions.defaults().threads();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed of math.random. Default: 0, or a new one in a window.")
  @Nullable Long seed;

  @Option(names = "--input", paramLabel = "FILE", description = "Replay recorded input.")
  @Nullable Path input;

  @Option(
      names = "--screenshot",
      paramLabel = "FILE.png",
      description = "Have no window, and draw the last frame through the active camera.")
  @Nullable Path screenshot;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      description = "The size of the game's screen. Default: 1280x720.")
  private String size = "1280x720";

  @Option(
      names = "--host",
      paramLabel = "[ADDRESS:]PORT",
      description =
          "Be the server of a network game. With a port alone, only this machine can join.")
  @Nullable String host;

  @Option(names = "--join", paramLabel = "HOST:PORT", description = "Join a network game.")
  @Nullable String join;

  /** Plays a project as these options say, and returns the exit status. */
  public int play(Project project, Terminal terminal) {
    if (frames != null && frames < 0) {
      throw new BadInput("--frames must be 0 or more");
    }
    if (threads < 1 || threads > MAX_THREADS) {
      throw new BadInput("--threads must be from 1 to " + MAX_THREADS);
    }
    if (host != null && join != null) {
      throw new BadInput("--host and --join cannot be used together");
    }
    Runnable run = () -> new Run(project, this, terminal).play();
    // Whoever starts a game with a click has no terminal to read.
    if (hasWindow() || project.isExported()) {
      new ErrorLog(UserData.ofGame(UserData.folder(), project.name()).resolve("errors.log"))
          .watch(terminal, run);
    } else {
      run.run();
    }
    return terminal.status();
  }

  boolean hasWindow() {
    return !headless && screenshot == null;
  }

  Input.Point screen() {
    Matcher pixels = SIZE.matcher(size);
    if (!pixels.matches()) {
      throw new BadInput("--size must be like 1280x720, and at most 9999 each way, not " + size);
    }
    return new Input.Point(Integer.parseInt(pixels.group(1)), Integer.parseInt(pixels.group(2)));
  }
}
