package dev.sceneloft.workspace.play;

import dev.sceneloft.runtime.game.FramePacer;
import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.input.InputFrame;
import dev.sceneloft.runtime.input.InputQueue;
import dev.sceneloft.runtime.input.Replay;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.script.LuaScripts;
import dev.sceneloft.runtime.system.Sleep;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.Profile;
import dev.sceneloft.runtime.world.World;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Owns one game from fork to close, and ticks it in real time. Its methods never wait for it. */
final class GameThread {

  private static final long PROFILE_NANOS = 500_000_000;

  /** With more scripts than this, snapshots have the live params of the inspected node alone. */
  private static final int MAX_SHOWN_SCRIPTS = 1000;

  final InputQueue input = new InputQueue();
  final RewindBuffer past =
      new RewindBuffer(Math.min(256L << 20, Runtime.getRuntime().maxMemory() / 16));
  final Replay recording;
  volatile boolean paused;
  volatile boolean profiling;
  volatile @Nullable Profile profile;

  private final Supplier<Game> factory;
  private final Consumer<GameFrame> frames;
  private final Consumer<Message> messages;
  private final Thread thread = World.threads("sceneloft-game-").newThread(this::run);
  private final Semaphore steps = new Semaphore(0);

  /** Counted, because a wait inside a frame, as for a coroutine, uses up a plain unpark. */
  private final Semaphore wakeUps = new Semaphore(0);

  private final Queue<Consumer<Game>> requests = new ConcurrentLinkedQueue<>();
  private final long replayed;
  private volatile @Nullable Game game;
  private volatile @Nullable String inspected;
  private volatile boolean stopped;

  /** It plays what the recording holds, pauses at its end, and adds to it from there. */
  GameThread(
      Supplier<Game> factory,
      Replay recording,
      Consumer<GameFrame> frames,
      Consumer<Message> messages) {
    this.factory = factory;
    this.recording = recording;
    this.frames = frames;
    this.messages = messages;
    replayed = recording.length();
  }

  void start() {
    thread.start();
  }

  /** Names the node whose live params are wanted in snapshots. */
  void inspect(@Nullable String path) {
    if (!Objects.equals(path, inspected)) {
      inspected = path;
      wake();
    }
  }

  /** Does something to the game between two frames. */
  void post(Consumer<Game> request) {
    requests.add(request);
    wake();
  }

  void step() {
    steps.release();
    wake();
  }

  void stop() {
    stopped = true;
    Game running = game;
    if (running != null) {
      running.interrupt();
    }
    wake();
  }

  void wake() {
    wakeUps.release();
    LockSupport.unpark(thread);
  }

  private void run() {
    try (Game running = factory.get()) {
      game = running;

      loop(running);
    } catch (RuntimeException | Error failure) {
      if (!stopped) {
        messages.accept(
            failure instanceof BadInput bad
                ? bad.report()
                : Message.error("Play ended on an internal error: " + failure));
      }
      frames.accept(new GameFrame(new MutableTree(0).snapshot(), 0, 0, List.of(), false, true));
    } finally {
      game = null;
    }
  }

  private void loop(Game running) {
    World world = running.world();
    FramePacer pacer = new FramePacer();
    long profiled = System.nanoTime();
    for (wakeUps.drainPermits(); !stopped && !world.hasQuit(); wakeUps.drainPermits()) {
      long now = System.nanoTime();
      boolean stepping = steps.tryAcquire();
      if (!stepping && !paused && pacer.untilDue() > 0) {
        Sleep.atMost(pacer.untilDue());
        continue;
      }
      double seconds = pacer.take();
      serve(running);
      world.setProfiling(profiling);
      boolean ticks = stepping || !paused;
      if (ticks) {
        tick(running, stepping ? World.STEP : seconds);
      }
      if (ticks && profiling && (stepping || now - profiled > PROFILE_NANOS)) {
        profile = world.takeProfile();
        profiled = now;
      }
      publish(running, ticks);
      if (paused && steps.availablePermits() == 0 && requests.isEmpty()) {
        running.pause();
        wakeUps.acquireUninterruptibly();
        pacer = new FramePacer();
      }
    }
  }

  private void serve(Game running) {
    for (Consumer<Game> request = requests.poll(); request != null; request = requests.poll()) {
      try {
        request.accept(running);
      } catch (BadInput refusal) {
        messages.accept(refusal.report());
      }
    }
  }

  /** Live input goes through the recording too, so a replay cannot differ from it. */
  private void tick(Game running, double seconds) {
    long frame = running.world().frame() + 1;
    if (frame > replayed) {
      InputFrame controls = input.drain();
      recording.record(
          frame,
          seconds,
          frame == replayed + 1 ? controls.releasing(recording.held()) : controls,
          input.screen());
    }
    running.tick(recording);
    if (frame == replayed) {
      paused = true;
    }
  }

  private void publish(Game running, boolean ticked) {
    World world = running.world();
    String path = inspected;
    Node node = path == null ? null : world.byPath(path);
    if (node != null) {
      LuaScripts.showParams(node);
    }
    running.showParams(MAX_SHOWN_SCRIPTS);
    GameFrame frame =
        new GameFrame(
            world.snapshot(),
            world.frame(),
            world.time(),
            world.debugLines().lines(),
            world.input().isMouseLocked(),
            world.hasQuit());
    if (ticked) {
      past.add(frame, recording.dt(world.frame(), World.STEP));
    }
    frames.accept(frame);
  }
}
