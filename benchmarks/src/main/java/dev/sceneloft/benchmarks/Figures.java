package dev.sceneloft.benchmarks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Measurements by name, in milliseconds unless the name says otherwise. The first is the cold one.
 */
final class Figures {
  final Peer peer;

  private final Map<String, List<Double>> values = new LinkedHashMap<>();
  private final Map<String, Peer.Row> rivals = new HashMap<>();

  Figures(Peer peer) {
    this.peer = peer;
  }

  /** Names what a figure is compared with, and returns its name. */
  String against(String name, String workload, int nodes, String key, double goal) {
    rivals.put(name, new Peer.Row(workload, nodes, key, goal));
    return name;
  }

  void put(String name, double value) {
    values.computeIfAbsent(name, _ -> new ArrayList<>()).add(value);
  }

  void add(String name, long nanos) {
    put(name, (double) nanos / 1e6);
  }

  void time(String name, Runnable work) {
    timeMean(name, 1, work);
  }

  void timeMean(String name, int times, Runnable work) {
    long start = System.nanoTime();
    for (int i = 0; i < times; i++) {
      work.run();
    }
    add(name, (System.nanoTime() - start) / times);
  }

  String table() {
    StringBuilder table =
        new StringBuilder(
            "| Work | First | Warm | Godot | Ratio | Goal |\n|---|--:|--:|--:|--:|--:|\n");
    values.forEach((name, runs) -> {
      List<Double> rest = runs.stream().skip(runs.size() > 1 ? 1 : 0).sorted().toList();
      double warm = rest.get(rest.size() / 2);
      Peer.Row rival = rivals.get(name);
      double theirs = rival == null ? Double.NaN : peer.figure(rival);
      table.append(
          Stream.of(
                  runs.getFirst(),
                  warm,
                  theirs,
                  theirs / warm,
                  rival == null ? Double.NaN : rival.goal())
              .map(value ->
                  value.isNaN()
                      ? ""
                      : String.format(Locale.ROOT, value < 100 ? "%.1f" : "%.0f", value))
              .collect(Collectors.joining(" | ", "| " + name + " | ", " |\n")));
    });
    return table.toString();
  }
}
