package dev.sceneloft.runtime.world;

/**
 * How a World runs. None but the seed can change a result.
 *
 * @param threads how many threads may run a wave
 * @param serialLifecycle whether large trees, like small ones, come up in tree order
 */
public record WorldOptions(long seed, int threads, boolean serialLifecycle) {

  /** Seed 0, every processor, and {@code SCENELOFT_SERIAL_LIFECYCLE} from the environment. */
  public static WorldOptions defaults() {
    return new WorldOptions(
        0,
        Runtime.getRuntime().availableProcessors(),
        "1".equals(System.getenv("SCENELOFT_SERIAL_LIFECYCLE")));
  }

  public WorldOptions withSeed(long newSeed) {
    return new WorldOptions(newSeed, threads, serialLifecycle);
  }

  public WorldOptions withThreads(int count) {
    return new WorldOptions(seed, count, serialLifecycle);
  }
}
