package dev.sceneloft.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Behaviour;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.runtime.world.WorldOptions;
import java.util.List;
import java.util.TreeSet;

/** Files, ticks and spawning, with no window. */
final class WorldBenchmark {
  private static final int RUNS = 6;

  private final Workloads workloads;
  private final Figures figures;

  WorldBenchmark(Workloads workloads, Figures figures) {
    this.workloads = workloads;
    this.figures = figures;
  }

  void run() {
    Tree cubes = load(Workloads.CUBES);
    for (int run = 0; run < RUNS; run++) {
      figures.time("Load", () -> load(Workloads.CUBES));
      figures.time(
          "Save",
          () ->
              new SceneWriter(workloads.project.components())
                  .save(
                      Collapse.toFile(cubes, Workloads.CUBES),
                      workloads.project.locate(Workloads.CUBES)));
      spawn(cubes);
    }
    physics();
    for (String script : List.of("rotate", "steer", "compute")) {
      Tree tree = load(workloads.scene(script, script, 1));
      for (int threads : new TreeSet<>(List.of(1, WorldOptions.defaults().threads()))) {
        tick(tree, script, threads, script.equals("compute") ? RUNS : 60);
      }
    }
  }

  private void tick(Tree tree, String script, int threads, int frames) {
    try (Game game = start(tree, threads)) {
      World world = game.world();
      for (int frame = 0; frame < frames; frame++) {
        figures.time(
            "Tick and snapshot, every node runs `" + script + "`, threads: " + threads,
            () -> {
              world.tick(World.STEP);
              world.snapshot();
            });
      }
      for (int frame = 0; frame < frames && script.equals("rotate"); frame++) {
        figures.time(
            "The same, with one scripted spawn a frame, threads: " + threads,
            () -> {
              world
                  .spawn("row", requireNonNull(world.root()))
                  .addBehaviour(
                      new Behaviour() {
                        @Override
                        public void tick(Node node, double dt) {
                          node.setPose(Pose.POSITION, dt);
                        }
                      });
              world.tick(World.STEP);
              world.snapshot();
            });
      }
    }
  }

  private void physics() {
    int boxes = workloads.nodes / 100;
    try (Game game = start(load(workloads.stacks(boxes)), 1)) {
      for (int frame = 0; frame < 90; frame++) {
        figures.time(
            "Physics step, " + boxes + " boxes falling into stacks",
            () -> game.world().tick(World.STEP));
      }
    }
  }

  private void spawn(Tree tree) {
    try (Game game = start(tree, 1)) {
      World world = game.world();
      Node parent = world.createNode("Spawned");
      parent.setParent(requireNonNull(world.root()));
      figures.time(
          "Spawn as many 5-node prefabs",
          () -> {
            for (int i = 0; i < workloads.nodes; i++) {
              world.spawn("row", parent).setPosition(new Vec3(i, 0, 0));
            }
            world.tick(World.STEP);
          });
      figures.time(
          "Destroy them",
          () -> {
            world.destroyNode(parent);
            world.tick(World.STEP);
          });
    }
  }

  private Game start(Tree tree, int threads) {
    return new Game(
        workloads.project,
        Workloads.CUBES,
        tree,
        WorldOptions.defaults().withThreads(threads),
        WorldBenchmark::fail);
  }

  private Tree load(String path) {
    return new SceneLoader(workloads.project, WorldBenchmark::fail).load(path);
  }

  private static void fail(Message message) {
    throw new IllegalStateException(message.describe());
  }
}
