package dev.sceneloft.runtime.lua;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the script that is filling the heap, or the file whose many instances are. */
final class MemoryGuard {
  private static final double MAX_HEAP_SHARE = 0.7;
  private static final long MAX_GROWTH = 2L << 30;

  /** The checks for which an evicted script may hold on to its memory. */
  private static final int GRACE_CHECKS = 50;

  private final Set<ScriptContext> suspects = ConcurrentHashMap.newKeySet();

  /** Not null while the heap is filling up, when each hook's allocation is measured. */
  private volatile @Nullable ThreadMXBean meter;

  private List<MemoryPoolMXBean> pools = List.of();
  private long limit;

  /** What an eviction has not freed, such as spawned nodes. No one else is blamed for it. */
  private long floor;

  /** What was kept when the suspects' accounts were opened. */
  private long keptBefore;

  private ScriptContext.@Nullable Group lastBlamed;
  private int checksSinceEviction;

  /** On the watchdog's thread, as it is slow. */
  void start() {
    // Only the old generation shows what is being kept.
    pools =
        ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported())
            .toList();
    limit =
        Math.min(
            (long) (MAX_HEAP_SHARE * (double) Runtime.getRuntime().maxMemory()),
            kept() + MAX_GROWTH);
  }

  /** The bytes that this thread has allocated, or -1 while nobody needs to know. */
  long allocated() {
    ThreadMXBean current = meter;
    return current == null ? -1 : current.getCurrentThreadAllocatedBytes();
  }

  long allocatedBy(long threadId) {
    ThreadMXBean current = meter;
    return current == null ? -1 : current.getThreadAllocatedBytes(threadId);
  }

  void charge(ScriptContext context, long bytes) {
    context.allocated.addAndGet(bytes);
    suspects.add(context);
  }

  /** Notes that an evicted script has let go of its memory. */
  void discharge(ScriptContext context) {
    suspects.remove(context);
  }

  void check() {
    long kept = kept();
    floor = Math.min(floor, kept);
    keptBefore = meter == null ? kept : Math.min(keptBefore, kept);
    meter = kept > limit / 2 ? (ThreadMXBean) ManagementFactory.getThreadMXBean() : null;
    if (kept <= Math.max(limit, floor + limit / 16) || suspects.isEmpty()) {
      return;
    }
    // One that has been blamed lets go at its next hook; until then, no other is.
    if (suspects.stream().anyMatch(context -> context.evicted)
        && ++checksSinceEviction < GRACE_CHECKS) {
      return;
    }
    checksSinceEviction = 0;
    suspects.removeIf(ScriptContext::isEvicted);
    System.gc();
    kept = kept();
    // Just under the limit counts too, or every check would collect again.
    if (kept > Math.max(limit - limit / 8, floor + limit / 32) && !suspects.isEmpty()) {
      evict(kept - keptBefore, floor > limit - limit / 8);
      floor = kept;
    }
    keptBefore = kept;
    suspects.forEach(context -> context.allocated.set(0));
    suspects.removeIf(context -> !context.evicted);
  }

  /** {@code again} says that the last eviction freed next to nothing. */
  private void evict(long growth, boolean again) {
    ScriptContext top =
        suspects.stream()
            .max(Comparator.comparingLong(context -> context.allocated.get()))
            .orElseThrow();
    if (top.allocated.get() < growth / 16) {
      // No one instance has allocated enough to be the cause.
      Collections.max(
              suspects.stream()
                  .collect(
                      Collectors.groupingBy(
                          context -> context.group,
                          Collectors.summingLong(context -> context.allocated.get())))
                  .entrySet(),
              Map.Entry.comparingByValue())
          .getKey()
          .evict();
    } else if (again && top.group.equals(lastBlamed)) {
      top.group.evict();
    } else {
      top.evicted = true;
      lastBlamed = top.group;
    }
  }

  private long kept() {
    return pools.stream().mapToLong(pool -> pool.getUsage().getUsed()).sum();
  }
}
