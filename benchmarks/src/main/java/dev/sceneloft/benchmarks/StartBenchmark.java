package dev.sceneloft.benchmarks;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A fresh process: how soon it shows a scene, and how much memory a short session takes. */
final class StartBenchmark {
  private static final int RUNS = 3;

  private final Workloads workloads;
  private final Figures figures;

  StartBenchmark(Workloads workloads, Figures figures) {
    this.workloads = workloads;
    this.figures = figures;
  }

  /** The fresh process. It prints the clock when the scene is drawn, and then its peak in MiB. */
  public static void main(String[] arguments) throws IOException {
    Driver editor = new Driver(Project.open(Path.of(arguments[0]), Components.builtIn()));
    Driver.waitFor(editor::isDrawn);
    System.out.println(System.currentTimeMillis());
    for (String command : List.of("save", "play", "stop", "selectAll", "delete", "undo")) {
      Driver.start(editor.command(command));
      Driver.waitFor(() ->
          command.equals("play")
              ? editor.window.game().shown() != null
              : editor.isDrawn() && editor.isIdle());
    }
    // Only Linux says.
    Path status = Path.of("/proc/self/status");
    System.out.println(
        Files.exists(status)
            ? Double.parseDouble(
                    Files.readString(status).replaceAll("(?s).*VmHWM:\\s*(\\d+).*", "$1"))
                / 1024
            : Double.NaN);
    Driver.start(editor.window::close);
    System.exit(0);
  }

  void run() {
    Path cache = workloads.project.root().resolve(".start.aot");
    boolean large = workloads.nodes >= 100_000;
    for (int run = 0; run < RUNS; run++) {
      long start = System.currentTimeMillis();
      try (BufferedReader out =
          new ProcessBuilder(command((run == 0 ? "-XX:AOTCacheOutput=" : "-XX:AOTCache=") + cache))
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start()
              .inputReader()) {
        List<String> lines = out.lines().filter(line -> line.matches("[\\d.]+|NaN")).toList();
        figures.put(
            figures.against(
                "Process start to scene shown",
                "editor",
                workloads.nodes,
                "start_to_open_ms",
                large ? 5 : 2),
            (double) (Long.parseLong(lines.getFirst()) - start));
        figures.put(
            figures.against(
                "Peak memory, MiB", "editor", workloads.nodes, "peak_rss_mib", large ? 3 : 1.5),
            Double.parseDouble(lines.getLast()));
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    }
  }

  /** As with the launcher, the first start makes a cache for the later ones. */
  private List<String> command(String cacheOption) {
    List<String> command =
        new ArrayList<>(
            List.of(ProcessHandle.current().info().command().orElseThrow(), cacheOption));
    command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
    command.addAll(
        List.of(
            "-cp",
            System.getProperty("java.class.path"),
            StartBenchmark.class.getName(),
            workloads.project.root().toString()));
    return command;
  }
}
