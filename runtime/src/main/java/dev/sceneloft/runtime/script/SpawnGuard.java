package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.lua.Interpreter;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds a script that multiplies itself, long before its copies would fill the heap. It counts only
 * those that descend from their own file, so a game may spawn any number of others.
 */
final class SpawnGuard {
  /** Fewer in a small heap, which they would fill between two of the watchdog's checks. */
  private static final long MAX_PER_FRAME =
      Math.min(100_000, Runtime.getRuntime().maxMemory() / 10_000);

  private final LuaHost host;
  private final Map<String, Integer> counts = new HashMap<>();
  private long frame;

  SpawnGuard(LuaHost host) {
    this.host = host;
  }

  /** Notes a new attachment, and returns the files whose spawns have led to it. */
  Set<String> note(String path) {
    if (!(Interpreter.hookGlobals() instanceof ScriptGlobals globals)) {
      return Set.of();
    }
    Script spawner = globals.script;
    Set<String> ancestors =
        spawner.ancestors.contains(spawner.path)
            ? spawner.ancestors
            : Set.copyOf(
                Stream.concat(spawner.ancestors.stream(), Stream.of(spawner.path)).toList());
    if (frame != host.world.frame()) {
      frame = host.world.frame();
      counts.clear();
    }
    if (ancestors.contains(path) && counts.merge(path, 1, Integer::sum) > MAX_PER_FRAME) {
      host.groupOf(path).evict();
    }
    return ancestors;
  }
}
