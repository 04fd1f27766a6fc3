package dev.sceneloft.runtime.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SleepTest {
  @Test
  void onWindowsEverySleepIsOneThatGetsTheFineTimer() {
    assertThat(
            LongStream.rangeClosed(1, 400)
                .map(tenths -> Sleep.windowsMillis(tenths * 100_000))
                .distinct())
        .containsExactly(1L, 2L, 3L, 4L);
  }
}
