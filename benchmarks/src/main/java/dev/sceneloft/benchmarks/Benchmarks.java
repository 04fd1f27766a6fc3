package dev.sceneloft.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Runs the benchmarks in a temporary project, and prints a Markdown table. */
public final class Benchmarks {
  private Benchmarks() {}

  /** Arguments: the number of nodes, then {@code editor} or {@code world} for one half alone. */
  public static void main(String[] arguments) throws IOException {
    int nodes = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 100_000;
    String only = arguments.length > 1 ? arguments[1] : "";
    Path folder = Files.createTempDirectory("sceneloft-benchmark");
    try {
      Scenes scenes = new Scenes(folder, nodes);
      Figures figures = new Figures();
      if (!only.equals("world")) {
        new EditorBenchmark(scenes, figures).run();
      }
      if (!only.equals("editor")) {
        new WorldBenchmark(scenes, figures).run();
      }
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
