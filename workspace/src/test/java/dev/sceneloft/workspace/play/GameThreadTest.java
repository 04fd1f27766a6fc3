package dev.sceneloft.workspace.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.input.Replay;
import dev.sceneloft.runtime.testing.InProject;
import dev.sceneloft.runtime.testing.TestProject;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class GameThreadTest extends InProject {
  @Test
  void aPausedGameEndsWhenItIsStoppedInsideACoroutine() throws InterruptedException {
    project
        .script("s", "function update() coroutine.wrap(function() log('in') end)() end")
        .scene("{'id': 'a', " + TestProject.running("s") + "}");
    AtomicReference<GameThread> game = new AtomicReference<>();
    CompletableFuture<Thread> thread = new CompletableFuture<>();
    game.set(
        new GameThread(
            () -> {
              thread.complete(Thread.currentThread());
              return Game.open(
                  project.open(),
                  _ -> {
                    game.get().paused = true;
                    game.get().stop();
                  });
            },
            new Replay(),
            // As the wait for a coroutine mostly does, this uses up the thread's permit to run on.
            _ -> LockSupport.parkNanos(1),
            _ -> {}));
    game.get().start();
    assertThat(thread.join().join(Duration.ofSeconds(60))).isTrue();
  }
}
