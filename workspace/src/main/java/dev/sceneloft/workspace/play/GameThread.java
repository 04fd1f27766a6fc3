package dev.sceneloft.workspace.play;

import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.input.InputQueue;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.script.LuaScripts;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.Profile;
import dev.sceneloft.runtime.world.World;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Owns one game from fork to close, and ticks it in real time. Its methods never wait for it. */
final class GameThread {
  private static final long FRAME_NANOS = (long) (World.STEP * 1e9);
  private static final long PROFILE_NANOS = 500_000_000;

  /** A longer stall, as under a debugger, is not passed on to scripts. */
  private static final double LONGEST_DT = 0.1;

  final InputQueue input = new InputQueue();

  volatile boolean paused;
  volatile boolean profiling;
  volatile @Nullable Profile profile;

  private final Supplier<Game> factory;
  private final Consumer<GameFrame> frames;
  private final Consumer<Message> messages;
  private final Thread thread = World.threads("sceneloft-game-").newThread(this::run);
  private final Semaphore steps = new Semaphore(0);

  private final Queue<Consumer<Game>> requests = new ConcurrentLinkedQueue<>();
  private volatile @Nullable Game game;
  private volatile @Nullable String inspected;
  private volatile boolean stopped;

  GameThread(Supplier<Game> factory, Consumer<GameFrame> frames, Consumer<Message> messages) {
    this.factory = factory;
    this.frames = frames;
    this.messages = messages;
  }

  void start() {
    thread.start();
  }

  /** Names the node whose live params are wanted in snapshots. */
  void inspect(@Nullable String path) {
    inspected = path;
    wake();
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
    LockSupport.unpark(thread);
  }

  private void run() {
    try (Game running = factory.get()) {
      game = running;
      loop(running);
    } catch (RuntimeException | Error failure) {
      messages.accept(
          failure instanceof BadInput bad
              ? bad.report()
              : Message.error("Play ended on an internal error: " + failure));
      frames.accept(new GameFrame(new MutableTree(0).snapshot(), 0, 0, List.of(), false, true));
    } finally {
      game = null;
    }
  }

  private void loop(Game running) {
    World world = running.world();
    long last = System.nanoTime() - FRAME_NANOS;
    long profiled = last;
    long due = last;
    while (!stopped && !world.hasQuit()) {
      long now = System.nanoTime();
      boolean stepping = steps.tryAcquire();
      if (!stepping && !paused && now - due < 0) {
        LockSupport.parkNanos(due - now);
        continue;
      }
      // Frames keep to a beat, so that waking late does not lower the rate.
      due = now - due > FRAME_NANOS ? now + FRAME_NANOS : due + FRAME_NANOS;
      for (Consumer<Game> request = requests.poll(); request != null; request = requests.poll()) {
        request.accept(running);
      }
      world.setProfiling(profiling);
      world.input().setScreen(input.screen());
      boolean ticks = stepping || !paused;
      if (ticks) {
        world.tick(
            stepping ? World.STEP : Math.min((double) (now - last) / 1e9, LONGEST_DT),
            input.drain());
      }
      last = now;
      if (ticks && profiling && (stepping || now - profiled > PROFILE_NANOS)) {
        profile = world.takeProfile();
        profiled = now;
      }
      publish(world);
      if (paused && steps.availablePermits() == 0) {
        LockSupport.park();
        due = System.nanoTime();
        last = due - FRAME_NANOS;
      }
    }
  }

  private void publish(World world) {
    String path = inspected;
    Node node = path == null ? null : world.byPath(path);
    if (node != null) {
      LuaScripts.showParams(node);
    }
    frames.accept(
        new GameFrame(
            world.snapshot(),
            world.frame(),
            world.time(),
            world.strokes().lines(),
            world.input().isMouseLocked(),
            world.hasQuit()));
  }
}
