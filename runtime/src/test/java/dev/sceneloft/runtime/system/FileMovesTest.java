package dev.sceneloft.runtime.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class FileMovesTest {
  private final List<Duration> pauses = new ArrayList<>();

  private void move(Os os, int failures, IOException failure) throws IOException {
    FileMoves.retry(
        os,
        () -> {
          if (pauses.size() < failures) {
            throw failure;
          }
        },
        pauses::add);
  }

  @Test
  void windowsWaitsOutABriefLock() throws IOException {
    move(Os.WINDOWS, 2, new AccessDeniedException("a"));
    move(Os.WINDOWS, 5, new FileSystemException("a", "b", "it is being used by another process"));
    assertThat(pauses).hasSize(5);
  }

  @Test
  void aLockThatLastsFailsWithinSeconds() {
    assertThatThrownBy(() -> move(Os.WINDOWS, 100, new AccessDeniedException("a")))
        .isInstanceOf(AccessDeniedException.class);
    assertThat(pauses.stream().reduce(Duration.ZERO, Duration::plus))
        .isBetween(Duration.ofSeconds(2), Duration.ofSeconds(3));
  }

  @Test
  void otherFailuresAndOtherSystemsDoNotWait() {
    assertThatThrownBy(() -> move(Os.WINDOWS, 1, new NoSuchFileException("a")))
        .isInstanceOf(NoSuchFileException.class);
    assertThatThrownBy(() -> move(Os.MACOS, 1, new AccessDeniedException("a")))
        .isInstanceOf(AccessDeniedException.class);
    assertThat(pauses).isEmpty();
  }
}
