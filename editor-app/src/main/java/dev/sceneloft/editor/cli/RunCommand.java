package dev.sceneloft.editor.cli;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.asset.Shelf;
import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.hud.HudPainter;
import dev.sceneloft.runtime.input.Input;
import dev.sceneloft.runtime.input.Replay;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.runtime.render.Shot;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Staging;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.runtime.world.WorldOptions;
import dev.sceneloft.workspace.gizmo.EditorCamera;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code sceneloft run}. */
@Command(name = "run", description = "Plays a project with no window.", sortOptions = false)
final class RunCommand implements Callable<Integer> {
  private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,3})[xX]([1-9]\\d{0,3})");
  private static final int MOST_THREADS = 256;

  private final Terminal terminal;

  @Parameters(paramLabel = "PROJECT", description = "The project folder.")
  private Path folder = Path.of("");

  @Option(names = "--headless", description = "Run frames of exactly 1/60 s, without sleeping.")
  private boolean headless;

  @Option(
      names = "--scene",
      paramLabel = "NAME",
      description = "The scene to play. Default: the entry scene.")
  private @Nullable String scene;

  @Option(
      names = "--frames",
      paramLabel = "N",
      description =
          "Stop after so many frames. Default: at game.quit(), at the end of the editor's recording, or 1 with --screenshot.")
  private @Nullable Long frames;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Threads for scripts. Default: one for each processor.")
  private int threads = WorldOptions.defaults().threads();

  @Option(names = "--seed", paramLabel = "N", description = "The seed of math.random. Default: 0.")
  private long seed;

  @Option(names = "--input", paramLabel = "FILE", description = "Replay recorded input.")
  private @Nullable Path input;

  @Option(
      names = "--screenshot",
      paramLabel = "FILE.png",
      description = "Draw the last frame through the active camera.")
  private @Nullable Path screenshot;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      description = "The size of the game's screen. Default: 1280x720.")
  private String size = "1280x720";

  RunCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws InterruptedException {
    if (!headless && screenshot == null) {
      throw new BadInput(
          "run has no window: add --headless or --screenshot, or press Play in the editor");
    }
    if (frames != null && frames < 0) {
      throw new BadInput("--frames must be 0 or more");
    }
    if (threads < 1 || threads > MOST_THREADS) {
      throw new BadInput("--threads must be from 1 to " + MOST_THREADS);
    }
    Matcher pixels = SIZE.matcher(size);
    if (!pixels.matches()) {
      throw new BadInput("--size must be like 1280x720, and at most 9999 each way, not " + size);
    }
    Input.Point screen =
        new Input.Point(Integer.parseInt(pixels.group(1)), Integer.parseInt(pixels.group(2)));
    Project project = Project.open(folder);
    FutureTask<Tree> game = new FutureTask<>(() -> play(project, screen));
    World.threads("sceneloft-game-").newThread(game).start();
    try {
      Tree last = game.get();
      if (screenshot != null) {
        draw(
            new DrawList(last, Staging.PLAIN, Shelf.of(project, terminal)),
            new HudPainter(project, terminal),
            screen.x(),
            screen.y(),
            screenshot);
      }
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) requireNonNull(e.getCause());
    }
    return terminal.status();
  }

  private Tree play(Project project, Input.Point screen) {
    Replay replay = input == null ? new Replay() : Replay.read(input);
    String named = replay.scene() != null ? replay.scene() : scene;
    String path = named == null ? project.settings().entryScene() : project.scenePath(named);
    Tree tree = new SceneLoader(project, terminal).load(path);
    long last =
        frames != null
            ? frames
            : replay.scene() != null ? replay.length() : screenshot != null ? 1 : Long.MAX_VALUE;
    try (Game game =
        new Game(
            project,
            path,
            tree,
            WorldOptions.defaults().withThreads(threads).withSeed(replay.seed().orElse(seed)),
            terminal)) {
      World world = game.world();
      world.input().setScreen(screen);
      for (long frame = 1; frame <= last && !world.hasQuit(); frame++) {
        game.tick(replay);
        terminal.out.flush();
      }
      return world.snapshot();
    }
  }

  private void draw(DrawList list, HudPainter hud, double width, double height, Path file) {
    Viewpoint view = list.gameView(width, height);
    if (view == null) {
      terminal.accept(
          Message.warning("the scene has no active camera, so the screenshot shows all of it"));
      view = EditorCamera.overview(list.bounds(), width, height);
    }
    try (Renderer renderer = new Renderer()) {
      renderer.save(Shot.plain(list, view), hud, file);
    }
  }
}
