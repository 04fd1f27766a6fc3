package dev.sceneloft.runtime.world;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The systems of one World, in the order they run. */
final class Systems {
  private final Map<WorldSystem.Point, WorldSystem[]> byPoint =
      new EnumMap<>(WorldSystem.Point.class);
  private final Profiler profiler;

  Systems(List<WorldSystem> all, Profiler profiler) {
    this.profiler = profiler;
    Set<String> names = new HashSet<>();
    for (WorldSystem system : all) {
      if (!names.add(system.name())) {
        throw new IllegalArgumentException("two systems are named " + system.name());
      }
    }
    for (WorldSystem.Point point : WorldSystem.Point.values()) {
      byPoint.put(point, sorted(all.stream().filter(system -> system.point() == point).toList()));
    }
  }

  void run(WorldSystem.Point point) {
    for (WorldSystem system : requireNonNull(byPoint.get(point))) {
      system.body().run();
      profiler.lap(system.name());
    }
  }

  private static WorldSystem[] sorted(List<WorldSystem> systems) {
    List<WorldSystem> waiting = new ArrayList<>(systems);
    WorldSystem[] order = new WorldSystem[systems.size()];
    for (int i = 0; i < order.length; i++) {
      order[i] =
          waiting.stream()
              .filter(system -> waiting.stream().noneMatch(other -> precedes(other, system)))
              .findFirst()
              .orElseThrow(() ->
                  new IllegalArgumentException(
                      "these systems wait for each other: "
                          + waiting.stream().map(WorldSystem::name).toList()));
      waiting.remove(order[i]);
    }
    return order;
  }

  private static boolean precedes(WorldSystem first, WorldSystem second) {
    return first.runsBefore().contains(second.name()) || second.runsAfter().contains(first.name());
  }
}
