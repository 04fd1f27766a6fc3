package dev.sceneloft.workspace.play;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.input.Replay;
import dev.sceneloft.runtime.link.Address;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.world.WorldOptions;
import dev.sceneloft.workspace.task.Latest;
import dev.sceneloft.workspace.task.Signal;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** The game of a further player, which joins the first one's on this machine. */
final class LocalClient {
  private static final Duration MAX_START_TIME = Duration.ofSeconds(30);

  private final GameThread thread;
  private GameFrame frame;

  /** {@code player} counts from 1, which is the server. */
  LocalClient(
      int player,
      Project project,
      String path,
      Tree scene,
      WorldOptions options,
      CompletableFuture<Address> server,
      Duration delay,
      Executor ui,
      Signal changed,
      Consumer<Message> console) {
    frame = new GameFrame(scene, 0, 0, List.of(), false, false);
    Consumer<Message> messages =
        message ->
            console.accept(
                new Message(
                    message.level(),
                    "[Player " + player + "] " + message.text(),
                    message.file(),
                    message.line(),
                    message.nodeId(),
                    message.nodeName()));
    Latest<GameFrame> frames =
        new Latest<>(
            ui,
            next -> {
              frame = next.ended() ? frame : next;
              changed.fire();
            });
    thread =
        new GameThread(
            () -> {
              Address address =
                  server.orTimeout(MAX_START_TIME.toSeconds(), TimeUnit.SECONDS).join();
              Game game =
                  new Game(
                      project, path, scene, options.withSeed(options.seed() + player), messages);
              game.network().setDelay(delay);
              game.network().joinNow(address);
              return game;
            },
            new Replay(),
            frames::offer,
            messages);
  }

  GameThread thread() {
    return thread;
  }

  GameFrame frame() {
    return frame;
  }
}
