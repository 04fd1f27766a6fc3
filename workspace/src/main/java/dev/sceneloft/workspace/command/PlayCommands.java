package dev.sceneloft.workspace.command;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.input.Replay;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.edit.PoseEdits;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.project.Scripts;
import dev.sceneloft.workspace.project.Workspace;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Play, Pause, Step and Stop. */
public final class PlayCommands {
  /** Their keys stay the editor's while a game has the keyboard. */
  public static final List<String> IDS = List.of("play", "playFromHere", "pause", "step", "stop");

  private static final List<Integer> LATENCIES = List.of(0, 50, 100, 200, 400);

  private PlayCommands() {}

  /** The ids of a menu of the network settings, with "-" for a separator. */
  public static String[] networkMenu() {
    return Stream.of(
            IntStream.rangeClosed(1, Play.MAX_PLAYERS).mapToObj(players -> "players." + players),
            Stream.of("-"),
            LATENCIES.stream().map(millis -> "latency." + millis))
        .flatMap(ids -> ids)
        .toArray(String[]::new);
  }

  /** {@code camera} is the editor's own. */
  static void register(Commands commands, Workspace workspace, Supplier<Viewpoint> camera) {
    Play play = workspace.play();
    // A game reads its scripts from disk.
    Scripts scripts = workspace.scripts();
    commands.addGlobal(
        Command.of("play", "Play", "F5", () -> scripts.saveAll(workspace::startPlay))
            .when(() -> workspace.canPlay() || play.isPaused())
            .checkedWhen(play::isRunning));
    commands.addGlobal(
        Command.of(
                "playFromHere",
                "Play From Here",
                "Shift+F5",
                () ->
                    scripts.saveAll(() ->
                        workspace.startPlay(
                            PoseEdits.placePlayer(
                                workspace.scenes().level().tree(),
                                camera.get(),
                                workspace.scenes().toLevel()),
                            null)))
            .when(workspace::canPlay));
    commands.addGlobal(
        Command.of("settle", "Keep Simulated State of Selection", "", play::toggleSettling)
            .when(() -> !play.selection().isEmpty())
            .checkedWhen(play::isSettling));
    commands.addGlobal(
        Command.of(
                "replay",
                "Replay Last Play",
                "",
                () -> replay(workspace, requireNonNull(play.recording()).copy()))
            .when(() -> workspace.canPlay() && play.recording() != null));
    for (int count = 1; count <= Play.MAX_PLAYERS; count++) {
      int players = count;
      commands.addGlobal(
          Command.of(
                  "players." + players,
                  players == 1 ? "1 Player" : players + " Players",
                  "",
                  () -> play.setPlayers(players))
              .when(() -> !play.isRunning())
              .checkedWhen(() -> play.players() == players));
    }
    for (int millis : LATENCIES) {
      commands.addGlobal(
          Command.of(
                  "latency." + millis,
                  millis == 0 ? "No Latency" : millis + " ms Round Trip",
                  "",
                  () -> play.setLatency(Duration.ofMillis(millis)))
              .checkedWhen(() -> play.latency().toMillis() == millis));
    }
    commands.addGlobal(
        Command.of("pause", "Pause", "F6", () -> play.setPaused(!play.isPaused()))
            .when(play::isRunning)
            .checkedWhen(play::isPaused));
    commands.addGlobal(Command.of("step", "Step", "F7", play::step).when(play::isRunning));
    commands.addGlobal(Command.of("stop", "Stop", "F8", play::stop).when(play::isRunning));
  }

  /** Plays recorded input, in the scene that it was recorded in. */
  public static void replay(Workspace workspace, Replay replay) {
    Runnable start =
        () -> workspace.scripts().saveAll(() -> workspace.startPlay(_ -> null, replay));
    String scene = replay.scene();
    if (scene == null) {
      start.run();
    } else {
      workspace
          .scenes()
          .open(
              scene,
              document -> {
                workspace.scenes().activate(document);
                start.run();
              });
    }
  }
}
