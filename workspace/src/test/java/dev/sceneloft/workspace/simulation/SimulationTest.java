package dev.sceneloft.workspace.simulation;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Looks for faults that lie between features. {@code -Dseeds=0-2000} runs more seeds. */
class SimulationTest {
  private static final int STEPS = 50;

  static LongStream seeds() {
    String[] range = System.getProperty("seeds", "0-8").split("-", -1);
    return LongStream.range(Long.parseLong(range[0]), Long.parseLong(range[1]));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void nothingIsLost(long seed, @TempDir Path folder) throws IOException, InterruptedException {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    run(seed, folder);
    Rules.noThreadIsLeft(before);
  }

  static void run(long seed, Path folder) throws IOException, InterruptedException {
    Dice dice = new Dice(seed);
    try (Simulation simulation = new Simulation(folder, dice)) {
      for (int step = 0; step < STEPS; step++) {
        simulation.step();
      }
    } catch (RuntimeException | AssertionError failure) {
      throw new AssertionError("seed " + seed + " failed after:\n" + dice.log(), failure);
    }
  }
}
