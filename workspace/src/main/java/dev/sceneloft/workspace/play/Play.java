package dev.sceneloft.workspace.play;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.input.InputQueue;
import dev.sceneloft.runtime.input.Replay;
import dev.sceneloft.runtime.link.Address;
import dev.sceneloft.runtime.net.Network;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.world.Profile;
import dev.sceneloft.runtime.world.WorldOptions;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.Defaults;
import dev.sceneloft.workspace.task.Latest;
import dev.sceneloft.workspace.task.Signal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Starts, pauses and stops games, from the UI thread. A game has its own tree and its own
 * selection, so Stop has nothing to restore.
 */
public final class Play {
  public static final int MAX_PLAYERS = 4;

  public final Signal changed = new Signal();

  private final Executor ui;
  private final Defaults defaults;
  private final Consumer<Message> messages;
  private @Nullable Session session;
  private @Nullable Replay recording;
  private boolean profiling;
  private int players = 1;
  private Duration latency = Duration.ZERO;

  private static final class Session {
    final Document document;
    final GameThread thread;
    final LiveEdits edits;

    /** The games of players 2 and up. The first player's is the server. */
    final List<LocalClient> clients = new ArrayList<>();

    GameFrame frame;
    Selection selection;

    /** An earlier frame that is shown instead of the newest. */
    @Nullable GameFrame rewound;

    Session(Document document, GameThread thread, GameFrame frame) {
      this.document = document;
      this.thread = thread;
      this.frame = frame;
      edits = new LiveEdits(thread);
      selection = document.selection();
    }

    Stream<GameThread> threads() {
      return Stream.concat(Stream.of(thread), clients.stream().map(LocalClient::thread));
    }

    GameFrame shown() {
      return requireNonNullElse(rewound, frame);
    }
  }

  private final Map<Document, List<PlayChange>> playChanges = new WeakHashMap<>();

  /** {@code messages} is called on the game's thread. */
  public Play(Executor ui, Defaults defaults, Consumer<Message> messages) {
    this.defaults = defaults;
    this.ui = ui;
    this.messages = messages;
  }

  /** Plays a document's scene: with recorded input or, with null, a new seed and the player's. */
  public void start(Project project, Document document, Tree scene, @Nullable Replay replay) {
    stop();
    String path = requireNonNullElse(document.path(), "");
    Replay input =
        replay == null
            ? new Replay(ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE), path)
            : replay;
    WorldOptions options = WorldOptions.defaults().withSeed(input.seed().orElse(0));
    AtomicReference<@Nullable Session> own = new AtomicReference<>();
    Latest<GameFrame> frames =
        new Latest<>(
            ui,
            frame -> {
              if (session != null && session.equals(own.get())) {
                receive(session, frame);
              }
            });
    int count = replay == null ? players : 1;
    Duration delay = latency.dividedBy(2);
    CompletableFuture<Address> server = new CompletableFuture<>();
    Supplier<Game> first =
        () -> {
          Game game = new Game(project, path, scene, options, messages);
          game.useDevices();
          game.network().setDelay(delay);
          if (count > 1) {
            server.complete(
                new Address(
                    Address.LOOPBACK,
                    game.network().host(new Address(Address.LOOPBACK, 0), Network.MAX_PLAYERS)));
          }
          return game;
        };
    session =
        new Session(
            document,
            new GameThread(first, input, frames::offer, messages),
            new GameFrame(scene, 0, 0, List.of(), false, false));
    recording = input;
    own.set(session);
    session.thread.profiling = profiling;
    session.thread.start();
    for (int player = 2; player <= count; player++) {
      session.clients.add(
          new LocalClient(
              player, project, path, scene, options, server, delay, ui, changed, messages));
    }
    session.clients.forEach(seat -> seat.thread().start());
    select(document.selection());
  }

  /** What was edited in the game waits among the {@link #playChanges}. */
  public void stop() {
    if (session != null) {
      session.threads().forEach(GameThread::stop);
      List<PlayChange> made =
          session.edits.playChanges(session.document.tree(), session.frame.tree(), defaults);
      playChanges.put(
          session.document,
          Stream.concat(playChanges(session.document).stream(), made.stream()).distinct().toList());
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
      rewindTo(null);
      session
          .threads()
          .forEach(thread -> {
            thread.paused = paused;
            thread.wake();
          });
      changed.fire();
    }
  }

  /** Pauses, and runs one more frame. */
  public void step() {
    setPaused(true);
    if (session != null) {
      session.threads().forEach(GameThread::step);
    }
  }

  /** The frame that is shown, or null when nothing plays. */
  public @Nullable GameFrame frame() {
    return session == null ? null : session.shown();
  }

  /** The frames that a paused game can be rewound to, oldest first, ending with the newest. */
  public List<GameFrame> past() {
    if (session == null || !isPaused()) {
      return List.of();
    }
    GameFrame newest = session.frame;
    return Stream.concat(
            session.thread.past.frames().stream().filter(frame -> frame.number() < newest.number()),
            Stream.of(newest))
        .toList();
  }

  /**
   * Shows an earlier frame, to look at only; or, with null, the newest. The game is not touched.
   */
  public void rewindTo(@Nullable GameFrame frame) {
    if (session != null) {
      Tree before = session.shown().tree();
      session.rewound = frame == null || frame.number() == session.frame.number() ? null : frame;
      follow(session, before);
    }
  }

  public boolean isRewound() {
    return session != null && session.rewound != null;
  }

  /** The number of games in a Play. With more than one, the first is the server of the others. */
  public int players() {
    return players;
  }

  public void setPlayers(int count) {
    players = count;
    changed.fire();
  }

  /** The time that a message and its answer take between two of those games. */
  public Duration latency() {
    return latency;
  }

  public void setLatency(Duration roundTrip) {
    latency = roundTrip;
    if (session != null) {
      session
          .threads()
          .forEach(thread -> thread.post(game -> game.network().setDelay(roundTrip.dividedBy(2))));
    }
    changed.fire();
  }

  /** How many games are running. */
  public int seats() {
    return session == null ? 0 : 1 + session.clients.size();
  }

  /** What one of the games shows, counted from 0; null if there is no such game. */
  public @Nullable GameFrame frame(int seat) {
    return seat == 0 || session == null
        ? frame()
        : seat < seats() ? session.clients.get(seat - 1).frame() : null;
  }

  public @Nullable InputQueue input(int seat) {
    return session == null
        ? null
        : session.threads().skip(seat).findFirst().map(thread -> thread.input).orElse(null);
  }

  /** The input of the running game, or else of the last; null before the first. */
  public @Nullable Replay recording() {
    return recording;
  }

  public Selection selection() {
    return session == null ? Selection.EMPTY : session.selection;
  }

  public void select(Selection wanted) {
    if (session != null) {
      session.selection = wanted;
      inspect(wanted);
      changed.fire();
    }
  }

  /** Has frames hold the live params of the lead of these nodes, however many scripts run. */
  public void inspect(Selection nodes) {
    if (session != null) {
      session.thread.inspect(nodes.isEmpty() ? null : session.shown().tree().id(nodes.lead()));
    }
  }

  /** Starts changing values in the running game. {@code nodes} are those whose poses may change. */
  public Gesture begin(Selection nodes) {
    Session current = requireNonNull(session);
    return current.edits.begin(current.frame.tree(), nodes);
  }

  /** Has Stop offer the simulated state of the selected subtrees; or, if it would, no longer. */
  public void toggleSettling() {
    if (session != null) {
      session.edits.toggleSettling(session.shown().tree(), session.selection);
      changed.fire();
    }
  }

  public boolean isSettling() {
    return session != null
        && !session.selection.isEmpty()
        && session.edits.isSettling(session.shown().tree().id(session.selection.lead()));
  }

  /** What games of a document have left for the user to keep or drop. */
  public List<PlayChange> playChanges(Document document) {
    return playChanges.getOrDefault(document, List.of());
  }

  public void dropKeepsakes(Document document) {
    playChanges.remove(document);
    changed.fire();
  }

  /** Lets a running game take in a script that has changed on disk. */
  public void reload(String script) {
    if (session != null) {
      session.threads().forEach(thread -> thread.post(game -> game.reload(script)));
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

  private void receive(Session current, GameFrame frame) {
    if (frame.ended()) {
      stop();
      return;
    }
    Tree before = current.shown().tree();
    current.frame = frame;
    follow(current, before);
  }

  /** A destroyed node's slot may already hold a new one. */
  private void follow(Session current, Tree before) {
    Tree now = current.shown().tree();
    if (!now.hasShapeOf(before)) {
      current.selection =
          current.selection.filter(
              slot -> now.contains(slot) && now.id(slot).equals(before.id(slot)));
    }
    changed.fire();
  }
}
