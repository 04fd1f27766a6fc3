package dev.sceneloft.player;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.game.FramePacer;
import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.input.Input;
import dev.sceneloft.runtime.input.InputFrame;
import dev.sceneloft.runtime.input.Replay;
import dev.sceneloft.runtime.link.Address;
import dev.sceneloft.runtime.net.Network;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Overlays;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.runtime.world.WorldOptions;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** One game from its first frame to its last, which ticks on a thread of its own. */
final class Run {
  private final Project project;
  private final RunOptions options;
  private final Terminal terminal;
  private final Input.Point screen;
  private final Replay replay;
  private final String path;
  private final Tree scene;

  Run(Project project, RunOptions options, Terminal terminal) {
    this.project = project;
    this.options = options;
    this.terminal = terminal;
    screen = options.screen();
    replay = options.input == null ? new Replay() : Replay.read(options.input);
    String named = replay.scene() != null ? replay.scene() : options.scene;
    path = named == null ? project.settings().entryScene() : project.scenePath(named);
    scene =
        Threads.await(Threads.start("load", () -> new SceneLoader(project, terminal).load(path)));
  }

  void play() {
    if (options.hasWindow()) {
      try (GameWindow window = new GameWindow(project, screen, options.fullscreen, terminal)) {
        CompletableFuture<Tree> game = Threads.start("game", () -> tick(window));
        window.serveUntil(game);
        Threads.await(game);
      }
    } else {
      Tree last = Threads.await(Threads.start("game", () -> tick(null)));
      if (options.screenshot != null) {
        draw(
            new DrawList(last, ViewOverrides.PLAIN, AssetCache.of(project, terminal)),
            options.screenshot);
      }
    }
  }

  /** Returns the last frame. */
  private Tree tick(@Nullable GameWindow window) {
    long last =
        options.frames != null
            ? options.frames
            : replay.scene() != null
                ? replay.length()
                : options.screenshot != null ? 1 : Long.MAX_VALUE;
    boolean live = window != null && options.input == null;
    long seed =
        replay
            .seed()
            .orElse(
                requireNonNullElse(
                    options.seed, live ? ThreadLocalRandom.current().nextLong() : 0));
    try (Game game =
        new Game(
            project,
            path,
            scene,
            WorldOptions.defaults().withThreads(options.threads).withSeed(seed),
            terminal)) {
      World world = game.world();
      world.input().setScreen(screen);
      if (window != null) {
        game.useDevices();
      } else {
        game.network().setDedicated();
      }
      if (options.host != null) {
        Address address = Address.parse(options.host);
        terminal.err.println(
            "hosting at "
                + new Address(address.host(), game.network().host(address, Network.MAX_PLAYERS)));
      } else if (options.join != null) {
        game.network().joinNow(Address.parse(options.join));
      }
      FramePacer pacer = new FramePacer();
      VsyncPacer vsync = null;
      while (world.frame() < last
          && !world.hasQuit()
          && (window == null ? !hasLostServer(game) : window.isOpen())) {
        if (window == null) {
          // Others play in real time.
          if (game.network().isOnline()) {
            pacer.await();
          }
          game.tick(replay);
        } else if (world.frame() < replay.length()) {
          // A recording keeps its own speed, whatever the display's.
          tick(game, window, pacer.await());
        } else {
          vsync = vsync == null ? new VsyncPacer(window) : vsync;
          tick(game, window, vsync.await());
        }
        terminal.out.flush();
      }
      return world.snapshot();
    }
  }

  /** A headless client that has lost its server, and has no last frame, would run for ever. */
  private boolean hasLostServer(Game game) {
    return options.join != null && options.frames == null && !game.network().isOnline();
  }

  /** The player takes over where the recorded input ends. */
  private void tick(Game game, GameWindow window, double seconds) {
    World world = game.world();
    if (world.frame() < replay.length()) {
      game.tick(replay);
    } else {
      InputFrame controls = window.input.drain();
      world.input().setScreen(window.input.screen());
      world.tick(
          seconds, world.frame() == replay.length() ? controls.releasing(replay.held()) : controls);
    }
    window.show(world.snapshot(), world.input());
  }

  private void draw(DrawList list, Path file) {
    if (list.gameView(screen.x(), screen.y()) == null) {
      terminal.accept(
          Message.warning("the scene has no active camera, so the screenshot shows all of it"));
    }
    try (Renderer renderer = new Renderer()) {
      renderer.save(
          RenderRequest.plain(list, list.playerView(screen.x(), screen.y())),
          new Overlays(project, terminal),
          file);
    }
  }
}
