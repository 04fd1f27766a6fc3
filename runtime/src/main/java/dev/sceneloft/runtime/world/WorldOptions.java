package dev.sceneloft.runtime.world;

import dev.sceneloft.runtime.asset.UserData;
import java.nio.file.Path;

/**
 * How a World runs. The number of threads never changes a result.
 *
 * @param threads how many threads may run a wave
 * @param serialLifecycle whether large trees, like small ones, come up in tree order
 * @param dataFolder where saved games go
 */
public record WorldOptions(long seed, int threads, boolean serialLifecycle, Path dataFolder) {

  /** Seed 0, every processor, and {@code SCENELOFT_SERIAL_LIFECYCLE} from the environment. */
  public static WorldOptions defaults() {
    return new WorldOptions(
        0,
        Runtime.getRuntime().availableProcessors(),
        "1".equals(System.getenv("SCENELOFT_SERIAL_LIFECYCLE")),
        UserData.folder());
  }

  public WorldOptions withSeed(long newSeed) {
    return new WorldOptions(newSeed, threads, serialLifecycle, dataFolder);
  }

  public WorldOptions withThreads(int count) {
    return new WorldOptions(seed, count, serialLifecycle, dataFolder);
  }
}
