package dev.sceneloft.benchmarks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Timings by name. The first of each is the cold one. */
final class Figures {
  private final Map<String, List<Double>> millis = new LinkedHashMap<>();

  void add(String name, long nanos) {
    millis.computeIfAbsent(name, _ -> new ArrayList<>()).add((double) nanos / 1e6);
  }

  void time(String name, Runnable work) {
    long start = System.nanoTime();
    work.run();
    add(name, System.nanoTime() - start);
  }

  String table() {
    StringBuilder table =
        new StringBuilder("| Work | First, ms | Median of the rest, ms |\n|---|--:|--:|\n");
    millis.forEach((name, runs) -> {
      List<Double> warm = runs.stream().skip(1).sorted().toList();
      table.append(
          String.format(
              Locale.ROOT,
              "| %s | %.1f | %.1f |\n",
              name,
              runs.getFirst(),
              warm.get(warm.size() / 2)));
    });
    return table.toString();
  }
}
