package dev.sceneloft.benchmarks;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.game.Game;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.runtime.world.WorldOptions;
import java.util.stream.IntStream;

/** Files, spawning and physics, with no window. */
final class WorldBenchmark {
  private static final int RUNS = 5;
  private static final int STEPS = 240;

  private final Workloads workloads;
  private final Figures figures;

  WorldBenchmark(Workloads workloads, Figures figures) {
    this.workloads = workloads;
    this.figures = figures;
  }

  void run() {
    int nodes = workloads.nodes;
    double goal = nodes >= 100_000 ? 4 : 2;
    for (int run = 0; run < RUNS; run++) {
      figures.time(
          figures.against("Load into a World", "load", nodes, "load_ms", goal),
          () -> start(workloads.load(Workloads.CUBES)).close());
    }
    Tree cubes = workloads.load(Workloads.CUBES);
    for (int run = 0; run < RUNS; run++) {
      figures.time(
          figures.against("Save", "save", nodes, "save_ms", goal),
          () ->
              new SceneWriter(workloads.project.registry())
                  .save(
                      Collapse.toFile(cubes, Workloads.CUBES),
                      workloads.project.locate(Workloads.CUBES)));
    }
    Tree empty = workloads.load(workloads.scene("empty", 0, "", 0));
    for (int run = 0; run < RUNS; run++) {
      spawn(empty);
    }
    physics(Math.max(nodes / 10, 5));
  }

  private void physics(int boxes) {
    Tree stacks = workloads.load(workloads.stacks(boxes));
    for (int run = 0; run < 2; run++) {
      try (Game game = start(stacks)) {
        figures.timeMean(
            figures.against("Physics step, " + boxes + " boxes", "physics", boxes, "step_ms", 2),
            STEPS,
            () -> game.world().tick(World.STEP));
        Tree rest = game.world().snapshot();
        double height =
            IntStream.range(0, boxes)
                .mapToDouble(i -> Transforms.worldPosition(rest, rest.slotOf("b" + i)).y)
                .average()
                .orElseThrow();
        if (Math.abs(height - 2.5) > 0.1) {
          throw new IllegalStateException("the stacks fell: the mean height is " + height);
        }
      }
    }
  }

  private void spawn(Tree tree) {
    try (Game game = start(tree)) {
      World world = game.world();
      Node holder = world.createNode("Spawned");
      holder.setParent(requireNonNull(world.root()));
      figures.time(
          figures.against("Spawn as many 5-node prefabs", "spawn", workloads.nodes, "spawn_ms", 3),
          () -> {
            Node group = holder;
            for (int i = 0; i < workloads.nodes; i++) {
              if (i % 100 == 0) {
                group = world.createNode("Group");
                group.setParent(holder);
              }
              world
                  .spawn("row", group)
                  .setPosition(new Vec3(5 * (i % 100), 0, 2 * Math.floorDiv(i, 100)));
            }
            world.tick(World.STEP);
          });
      figures.time(
          figures.against("Destroy them", "spawn", workloads.nodes, "free_ms", 3),
          () -> {
            world.destroyNode(holder);
            world.tick(World.STEP);
          });
    }
  }

  private Game start(Tree tree) {
    return workloads.start(tree, WorldOptions.defaults().threads(), _ -> {});
  }
}
