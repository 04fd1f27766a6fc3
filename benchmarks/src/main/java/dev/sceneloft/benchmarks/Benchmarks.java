package dev.sceneloft.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Runs the benchmarks in a temporary project, and prints a Markdown table. */
public final class Benchmarks {
  private Benchmarks() {}

  /**
   * Arguments: the number of nodes, then {@code editor}, {@code files} or {@code world} for one
   * part.
   */
  public static void main(String[] arguments) throws IOException {
    int nodes = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 100_000;
    String only = arguments.length > 1 ? arguments[1] : "";
    Path folder = Files.createTempDirectory("sceneloft-benchmark");
    try {
      Workloads workloads = new Workloads(folder, nodes);
      Figures figures = new Figures();
      Map<String, Runnable> parts = new LinkedHashMap<>();
      parts.put("editor", () -> new EditorBenchmark(workloads, figures).run());
      parts.put("files", () -> new FilesBenchmark(workloads, figures).run());
      parts.put("world", () -> new WorldBenchmark(workloads, figures).run());
      parts.forEach((name, part) -> {
        if (only.isEmpty() || only.equals(name)) {
          part.run();
        }
      });
      System.out.print(figures.table());
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
    System.exit(0);
  }
}
