package dev.sceneloft.runtime.lua;

import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One script instance as the machine sees it: its own series of numbers, and its account. */
public final class ScriptContext {
  final Environment globals;

  final Group group;
  private final long seed;
  private @Nullable SplittableRandom random;
  private int hashes;

  /** Bytes allocated while the heap was filling up. */
  final AtomicLong allocated = new AtomicLong();

  /** Set by the watchdog when this script is blamed for a full heap. */
  volatile boolean evicted;

  /** The instances of one file, which may fill the heap together while each of them is small. */
  public static final class Group {
    private volatile boolean evicted;

    public void evict() {
      evicted = true;
    }

    public boolean isEvicted() {
      return evicted;
    }
  }

  public ScriptContext(Environment globals, long seed, Group group) {
    this.globals = globals;
    this.seed = seed;
    this.group = group;
  }

  /** Whether it was stopped for its memory, which its owner should now let go of. */
  public boolean isEvicted() {
    return evicted || group.evicted;
  }

  /** Lets it go on, because another was to blame for the memory that it asked for. */
  public void clearEviction() {
    evicted = false;
  }

  SplittableRandom random() {
    if (random == null) {
      random = new SplittableRandom(seed);
    }
    return random;
  }

  void reseed(long newSeed) {
    random = new SplittableRandom(newSeed);
  }

  /** Never zero, and never the same twice for one script. */
  int nextHash() {
    int hash = Long.hashCode(seed) + ++hashes * 0x9E3779B9;
    return hash != 0 ? hash : nextHash();
  }
}
