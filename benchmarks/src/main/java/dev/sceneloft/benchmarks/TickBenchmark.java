package dev.sceneloft.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.runtime.world.WorldOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;

/** Frames in which every node runs a Lua script, on one thread and on all. */
final class TickBenchmark {
  private static final int WARM_UP = 20;

  private final Workloads workloads;
  private final Figures figures;

  TickBenchmark(Workloads workloads, Figures figures) {
    this.workloads = workloads;
    this.figures = figures;
  }

  void run() {
    for (String script : List.of("rotate", "steer", "compute")) {
      Tree tree = workloads.load(workloads.scene(script, script, 1));
      for (int threads : new TreeSet<>(List.of(1, WorldOptions.defaults().threads()))) {
        tick(tree, script, threads);
      }
    }
  }

  private void tick(Tree tree, String script, int threads) {
    String workload = "tick-" + script;
    boolean heavy = script.equals("compute");
    String name = "Tick, `" + script + "`, threads: " + threads;
    boolean usual = threads == WorldOptions.defaults().threads();
    figures.against(
        name, workload, workloads.nodes, "frame_ms", usual ? heavy ? 4 : 3 : Double.NaN);
    List<String> log = new ArrayList<>();
    try (Game game = workloads.start(tree, threads, log::add)) {
      World world = game.world();
      Runnable frame = () -> world.tick(World.STEP);
      figures.timeMean(name, WARM_UP, frame);
      figures.timeMean(
          name, figures.peer.frames(workload, workloads.nodes, heavy ? 10 : 100), frame);
      world.spawn("sum", requireNonNull(world.root()));
      // The sum is taken as its script starts, before anything moves again.
      frame.run();
      figures.peer.checkSum(workload, workloads.nodes, Double.parseDouble(log.getFirst()));
    }
  }
}
