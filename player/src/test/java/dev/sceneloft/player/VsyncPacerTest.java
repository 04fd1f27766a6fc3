package dev.sceneloft.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.DoubleSummaryStatistics;
import java.util.Random;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On a simulated clock, whose threads wake up to a millisecond late. */
class VsyncPacerTest {
  private static final long SECOND = 1_000_000_000;

  private final Random jitter = new Random(1);
  private long now;

  /** The frames of ten seconds, after two to settle. {@code nextSwap} follows a time. */
  private DoubleSummaryStatistics play(int refreshRate, LongUnaryOperator nextSwap) {
    VsyncPacer pacer =
        new VsyncPacer(
            new VsyncPacer.Clock() {
              @Override
              public long nanos() {
                return now;
              }

              @Override
              public void sleep(long nanos) {
                now += nanos + jitter.nextLong(1_000_000);
              }

              @Override
              public boolean awaitSwap(long nanos) {
                long wait = nextSwap.applyAsLong(now) - now;
                sleep(Math.min(wait, nanos));
                return wait <= nanos;
              }

              @Override
              public int refreshRate() {
                return refreshRate;
              }
            });
    while (now < 2 * SECOND) {
      pacer.await();
    }
    DoubleSummaryStatistics frames = new DoubleSummaryStatistics();
    while (now < 12 * SECOND) {
      frames.accept(pacer.await());
    }
    assertThat(frames.getSum()).isCloseTo(10, within(0.04));
    return frames;
  }

  @ParameterizedTest
  @CsvSource({"59, 59.94", "60, 60.05", "30, 30", "144, 143.86", "240, 240"})
  void thereIsOneEvenFrameForEachRefresh(int reported, double rate) {
    long period = (long) (SECOND / rate);
    DoubleSummaryStatistics frames = play(reported, time -> (time / period + 1) * period);
    assertThat((double) frames.getCount()).isCloseTo(10 * rate, within(1.1));
    assertThat(frames.getMax() - frames.getMin()).isLessThan(0.0005);
  }

  @Test
  void withoutVsyncTheRateIsCapped() {
    assertThat(play(60, time -> time).getCount()).isBetween(600L, 612L);
  }

  @Test
  void aWindowThatIsNotDrawnDoesNotStopTheGame() {
    assertThat(play(144, _ -> Long.MAX_VALUE).getCount()).isBetween(570L, 600L);
  }
}
