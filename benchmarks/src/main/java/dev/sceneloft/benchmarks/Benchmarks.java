package dev.sceneloft.benchmarks;

import dev.sceneloft.runtime.asset.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the benchmarks in a temporary project, and prints a Markdown table. */
public final class Benchmarks {
  private Benchmarks() {}

  /**
   * Arguments: the number of nodes, the names of the parts to run, and a file of Godot's results;
   * each may be left out.
   */
  public static void main(String[] arguments) throws IOException {
    // JavaFX's thread would keep a failed run alive.
    Thread.currentThread()
        .setUncaughtExceptionHandler((_, failure) -> {
          failure.printStackTrace();
          System.exit(1);
        });
    List<String> words = List.of(arguments);
    int nodes =
        words.stream()
            .filter(word -> word.matches("\\d+"))
            .mapToInt(Integer::parseInt)
            .findFirst()
            .orElse(100_000);
    Peer peer =
        words.stream()
            .filter(word -> word.endsWith(".jsonl"))
            .map(file -> Peer.read(Path.of(file)))
            .findFirst()
            .orElse(new Peer(List.of()));
    Path folder = Files.createTempDirectory("sceneloft-benchmark");
    try {
      Workloads workloads = new Workloads(folder, nodes);
      Figures figures = new Figures(peer);
      Map<String, Runnable> parts = new LinkedHashMap<>();
      parts.put("start", () -> new StartBenchmark(workloads, figures).run());
      parts.put("world", () -> new WorldBenchmark(workloads, figures).run());
      parts.put("ticks", () -> new TickBenchmark(workloads, figures).run());
      parts.put("draw", () -> new DrawBenchmark(workloads, figures).run());
      parts.put("editor", () -> new EditorBenchmark(workloads, figures).run());
      parts.put("assets", () -> new AssetsBenchmark(folder.resolve(".assets"), figures).run());
      parts.put("terrain", () -> new TerrainBenchmark(workloads, figures).run());
      parts.put("level", () -> new LevelBenchmark(workloads, figures).run());
      parts.put("files", () -> new FilesBenchmark(workloads, figures).run());
      parts.put("network", () -> new NetworkBenchmark(workloads, figures).run());
      parts.put("sample", () -> new SampleBenchmark(workloads, figures).run());
      StringBuilder shapes = new StringBuilder();
      parts.put("shapes", () -> shapes.append("\n").append(new ShapesBenchmark(workloads).table()));
      parts.forEach((name, part) -> {
        if (words.contains(name) || words.stream().noneMatch(parts::containsKey)) {
          part.run();
        }
      });
      System.out.print(figures.table() + shapes);
    } finally {
      Folders.delete(folder);
    }
    System.exit(0);
  }
}
