package dev.sceneloft.workspace.task;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderWatcherTest {
  private final Semaphore bursts = new Semaphore(0);

  private void awaitBurst() throws InterruptedException {
    assertThat(bursts.tryAcquire(60, TimeUnit.SECONDS)).isTrue();
  }

  @Test
  void itFollowsFoldersThatAreMadeAndRenamed(@TempDir Path root)
      throws IOException, InterruptedException {
    try (FolderWatcher watcher =
        new FolderWatcher(name -> !name.startsWith("."), bursts::release)) {
      Path made = Files.createDirectories(root.resolve(".draft/scripts/lib")).getParent();
      watcher.watch(root);
      Files.move(made, root.resolve("scripts"));
      awaitBurst();
      Files.move(root.resolve("scripts"), root.resolve("code"));
      awaitBurst();
      Files.createFile(root.resolve("code/lib/a.lua"));
      awaitBurst();
    }
  }
}
