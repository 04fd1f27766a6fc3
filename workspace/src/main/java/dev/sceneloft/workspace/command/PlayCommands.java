package dev.sceneloft.workspace.command;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.input.Replay;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.disk.FileSaver;
import dev.sceneloft.workspace.edit.PoseEdits;
import dev.sceneloft.workspace.open.Scenes;
import dev.sceneloft.workspace.play.Play;
import dev.sceneloft.workspace.play.PlayLauncher;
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
  public static void register(
      Commands commands,
      Scenes scenes,
      FileSaver saver,
      Play play,
      PlayLauncher launcher,
      Supplier<Viewpoint> camera) {

    // A game reads its scripts from disk.

    commands.addGlobal(
        Command.of("play", "Play", "F5", () -> saver.saveScripts(launcher::start))
            .when(() -> launcher.canPlay() || play.isPaused())
            .checkedWhen(play::isRunning));
    commands.addGlobal(
        Command.of(
                "playFromHere",
                "Play From Here",
                "Shift+F5",
                () -> {
                  Viewpoint here = camera.get();
                  saver.saveScripts(() ->
                      launcher.start(
                          PoseEdits.placePlayer(scenes.level().tree(), here, scenes.toLevel()),
                          null));
                })
            .when(launcher::canPlay));
    commands.addGlobal(
        Command.of("settle", "Keep Simulated State of Selection", "", play::toggleSettling)
            .when(() -> !play.selection().isEmpty())
            .checkedWhen(play::isSettling));
    commands.addGlobal(
        Command.of(
                "replay",
                "Replay Last Play",
                "",
                () -> replay(scenes, saver, launcher, requireNonNull(play.recording()).copy()))
            .when(() -> launcher.canPlay() && play.recording() != null));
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
  public static void replay(Scenes scenes, FileSaver saver, PlayLauncher launcher, Replay replay) {
    Runnable start = () -> saver.saveScripts(() -> launcher.start(_ -> null, replay));
    String scene = replay.scene();
    if (scene == null) {
      start.run();
    } else {
      scenes.open(
          scene,
          document -> {
            scenes.activate(document);
            start.run();
          });
    }
  }
}
