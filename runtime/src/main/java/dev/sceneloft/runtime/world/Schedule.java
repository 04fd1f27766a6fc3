package dev.sceneloft.runtime.world;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * For each phase, the behaviours that have its hook, in the order they run: by wave, and within a
 * wave children first. Newcomers are merged into the lists, which are never sorted again.
 */
final class Schedule {
  private final TreeOrder order;
  private final Dependencies dependencies;
  private final Map<Hook, Dispatcher.Line> lines = new EnumMap<>(Hook.class);
  private final List<Runner> waiting = new ArrayList<>();
  private boolean hasLeavers;
  private long comparisons;

  Schedule(TreeOrder order, Dependencies dependencies) {
    this.order = order;
    this.dependencies = dependencies;
    Hook.PHASES.forEach(phase -> lines.put(phase, new Dispatcher.Line(new Runner[0])));
  }

  void add(Runner runner) {
    if (!runner.listed && !runner.waiting) {
      runner.waiting = true;
      waiting.add(runner);
    }
  }

  /** Takes a node's behaviours out, because it is about to move or leave. */
  void remove(Node node) {
    dependencies.touch(node);
    node.runners.forEach(this::unlist);
  }

  /** Finds a behaviour's place, and its phases, again. */
  void relist(Runner runner) {
    unlist(runner);
    if (runner.started) {
      add(runner);
    }
  }

  Dispatcher.Line line(Hook phase) {
    refresh();
    return requireNonNull(lines.get(phase));
  }

  /** How often two behaviours have been compared: the measure of all scheduling work. */
  long comparisons() {
    return comparisons;
  }

  private void unlist(Runner runner) {
    hasLeavers |= runner.listed;
    runner.listed = false;
  }

  private void refresh() {
    for (Dependencies.Vertex vertex : dependencies.bake()) {
      vertex.node.runners.forEach(this::relist);
    }
    if (hasLeavers) {
      lines.replaceAll((_, line) ->
          new Dispatcher.Line(
              Arrays.stream(line.runners).filter(runner -> runner.listed).toArray(Runner[]::new)));
      hasLeavers = false;
    }
    if (waiting.isEmpty()) {
      return;
    }
    waiting.forEach(runner -> runner.waiting = false);
    waiting.removeIf(runner -> runner.stopped || !runner.node.state().isAwake());
    waiting.forEach(runner -> runner.listed = true);
    waiting.sort(this::compare);
    lines.replaceAll((phase, line) ->
        merge(line, waiting.stream().filter(runner -> runner.behaviour.handles(phase)).toList()));
    waiting.clear();
  }

  private Dispatcher.Line merge(Dispatcher.Line line, List<Runner> newcomers) {
    if (newcomers.isEmpty()) {
      return line;
    }
    Runner[] old = line.runners;
    Runner[] merged = new Runner[old.length + newcomers.size()];
    int from = 0;
    int to = 0;
    for (Runner newcomer : newcomers) {
      int until = -Arrays.binarySearch(old, from, old.length, newcomer, this::compare) - 1;
      System.arraycopy(old, from, merged, to, until - from);
      to += until - from;
      from = until;
      merged[to++] = newcomer;
    }
    System.arraycopy(old, from, merged, to, old.length - from);
    return new Dispatcher.Line(merged);
  }

  private int compare(Runner a, Runner b) {
    comparisons++;
    int result = Integer.compare(waveOf(a.node), waveOf(b.node));
    if (result == 0) {
      result = order.forTick(anchorOf(a.node), anchorOf(b.node));
    }
    if (result == 0 && a.node.vertex != null && b.node.vertex != null) {
      result = Integer.compare(a.node.vertex.placeInCluster, b.node.vertex.placeInCluster);
    }
    return result != 0 ? result : Integer.compare(a.index, b.index);
  }

  static int waveOf(Node node) {
    return node.vertex == null ? 0 : node.vertex.wave;
  }

  /** A cluster runs as one, where its first member would. */
  private static int anchorOf(Node node) {
    return node.vertex == null || node.vertex.cluster.isEmpty()
        ? node.slot
        : node.vertex.cluster.getFirst().node.slot;
  }
}
