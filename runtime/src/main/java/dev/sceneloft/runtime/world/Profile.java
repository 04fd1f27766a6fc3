package dev.sceneloft.runtime.world;

import java.util.List;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;

/**
 * Where a World's time goes, as the mean of the frames since the last look.
 *
 * @param phases milliseconds a frame for each phase and each system, by name, in order
 * @param scripts the costliest first
 */
public record Profile(SequencedMap<String, Double> phases, List<Script> scripts, List<Wave> waves) {

  /**
   * The running instances of one script, or Java class, that are serial for the same reason.
   *
   * @param millis a frame, summed over all threads
   * @param whySerial why they cannot run in parallel, or null if they can
   */
  public record Script(String label, int instances, double millis, @Nullable String whySerial) {}

  /** One wave, with the names of the nodes in each of its cycles. */
  public record Wave(int index, int behaviours, List<List<String>> clusters) {}
}
