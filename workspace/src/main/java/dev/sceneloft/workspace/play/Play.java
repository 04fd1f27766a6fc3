package dev.sceneloft.workspace.play;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.input.InputQueue;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.world.Profile;
import dev.sceneloft.runtime.world.WorldOptions;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.document.Signal;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Starts, pauses and stops games, from the UI thread. A game has its own tree and its own
 * selection, so Stop has nothing to restore.
 */
public final class Play {
  public final Signal changed = new Signal();

  private final Executor ui;
  private final Consumer<Message> messages;
  private @Nullable Session session;
  private boolean profiling;

  private static final class Session {
    final GameThread thread;
    GameFrame frame;
    Selection selection;

    Session(GameThread thread, GameFrame frame, Selection selection) {
      this.thread = thread;
      this.frame = frame;
      this.selection = selection;
    }
  }

  /** {@code messages} is called on the game's thread. */
  public Play(Executor ui, Consumer<Message> messages) {
    this.ui = ui;
    this.messages = messages;
  }

  public void start(Project project, String path, Tree scene, Selection selection) {
    stop();
    WorldOptions options =
        WorldOptions.defaults().withSeed(ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE));
    AtomicReference<@Nullable Session> own = new AtomicReference<>();
    Latest<GameFrame> frames =
        new Latest<>(
            ui,
            frame -> {
              if (session != null && session.equals(own.get())) {
                show(session, frame);
              }
            });
    session =
        new Session(
            new GameThread(
                () -> new Game(project, path, scene, options, messages), frames::offer, messages),
            new GameFrame(scene, 0, 0, List.of(), false, false),
            selection);
    own.set(session);
    session.thread.profiling = profiling;
    session.thread.start();
    select(selection);
  }

  public void stop() {
    if (session != null) {
      session.thread.stop();
      session = null;
      changed.fire();
    }
  }

  /** Whether there is a game, paused or not. */
  public boolean isRunning() {
    return session != null;
  }

  public boolean isPaused() {
    return session != null && session.thread.paused;
  }

  public void setPaused(boolean paused) {
    if (session != null) {
      session.thread.paused = paused;
      session.thread.wake();
      changed.fire();
    }
  }

  /** Pauses, and runs one more frame. */
  public void step() {
    setPaused(true);
    if (session != null) {
      session.thread.step();
    }
  }

  /** The newest frame, or null when nothing plays. */
  public @Nullable GameFrame frame() {
    return session == null ? null : session.frame;
  }

  public @Nullable InputQueue input() {
    return session == null ? null : session.thread.input;
  }

  public Selection selection() {
    return session == null ? Selection.EMPTY : session.selection;
  }

  public void select(Selection wanted) {
    if (session != null) {
      session.selection = wanted;
      session.thread.inspect(wanted.isEmpty() ? null : session.frame.tree().id(wanted.lead()));
      changed.fire();
    }
  }

  /** Lets a running game take in a script that has changed on disk. */
  public void reload(String script) {
    if (session != null) {
      session.thread.post(game -> game.reload(script));
    }
  }

  /** Whether games measure each script. */
  public void setProfiling(boolean on) {
    profiling = on;
    if (session != null) {
      session.thread.profiling = on;
    }
  }

  public @Nullable Profile profile() {
    return session == null ? null : session.thread.profile;
  }

  private void show(Session current, GameFrame frame) {
    if (frame.ended()) {
      stop();
      return;
    }
    Tree before = current.frame.tree();
    Tree now = frame.tree();
    // A destroyed node's slot may already hold a new one.
    if (!now.hasShapeOf(before)) {
      current.selection =
          current.selection.filter(
              slot -> now.contains(slot) && now.id(slot).equals(before.id(slot)));
    }
    current.frame = frame;
    changed.fire();
  }
}
