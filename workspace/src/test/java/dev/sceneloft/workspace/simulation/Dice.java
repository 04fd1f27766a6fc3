package dev.sceneloft.workspace.simulation;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** A run's random choices, and a log of what they led to. */
final class Dice {
  private final Random random;
  private final List<String> log = new ArrayList<>();

  /** Thrown when a step has nothing to choose from, which skips it. */
  static final class NoChoice extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  Dice(long seed) {
    // Neighbouring seeds would start with nearly the same numbers.
    random = new Random(new SplittableRandom(seed).nextLong());
  }

  int below(int limit) {
    return random.nextInt(limit);
  }

  boolean flip() {
    return random.nextBoolean();
  }

  <T> T pick(List<T> choices) {
    if (choices.isEmpty()) {
      throw new NoChoice();
    }
    return choices.get(below(choices.size()));
  }

  /** Picks, and logs the choice. */
  String name(List<String> choices) {
    String chosen = pick(choices);
    note("    " + chosen);
    return chosen;
  }

  /** Runs one of some steps, by their weights. */
  void run(List<Move> moves) {
    Move move =
        pick(
            moves.stream()
                .flatMap(each -> Collections.nCopies(each.weight(), each).stream())
                .toList());
    note(move.name());
    try {
      move.action().run();
    } catch (NoChoice _) {
      note("    skipped");
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  void note(String line) {
    log.add(line);
  }

  String log() {
    return String.join("\n", log);
  }
}
