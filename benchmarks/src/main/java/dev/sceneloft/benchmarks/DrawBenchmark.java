package dev.sceneloft.benchmarks;

import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.runtime.render.Shot;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Viewpoint;
import java.util.BitSet;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;

/** The renderer alone: one still scene, drawn and read back at 1280x720. */
final class DrawBenchmark {
  private final Workloads workloads;
  private final Figures figures;

  DrawBenchmark(Workloads workloads, Figures figures) {
    this.workloads = workloads;
    this.figures = figures;
  }

  void run() {
    // Godot draws 65,536 objects at most.
    int nodes = Math.min(workloads.nodes, 50_000);
    Tree tree = workloads.load(workloads.scene("drawn", nodes, "", 0));
    double extent = 20 * Workloads.side(nodes) + 10;
    // The camera creeps, or the renderer would hand over the last picture again.
    PrimitiveIterator.OfDouble sideways = DoubleStream.iterate(0, x -> x + 1e-3).iterator();
    Supplier<Viewpoint> view =
        () ->
            new Viewpoint(
                new Vec3(sideways.next(), 0.8 * extent, 0.8 * extent),
                new Vec3(-Math.PI / 4, 0, 0),
                Math.PI / 3,
                1,
                1280,
                720);
    Draft draft = new Draft(tree);
    draft.putInHeader(List.of(Keys.LIGHTING, "shadows"), Value.of(false));
    Tree unshadowed = draft.result();
    int[] pixels = new int[1280 * 720];
    try (Renderer renderer = new Renderer()) {
      Consumer<DrawList> draw =
          scene ->
              renderer.draw(
                  new Shot(scene, view.get(), 1, null, new BitSet(), List.of(), false), pixels);
      DrawList still = new DrawList(unshadowed);
      String name = figures.against("Draw " + nodes + " cubes", "render", nodes, "frame_ms", 2);
      figures.timeMean(name, 3, () -> draw.accept(still));
      figures.timeMean(name, 20, () -> draw.accept(still));
      // A new list stands for a frame in which nodes have moved, and has its shadows drawn anew.
      // Godot's shadows cover the whole scene and ours do not, so the two are not compared.
      String moving = "The same, moving, with shadows";
      figures.timeMean(moving, 3, () -> draw.accept(new DrawList(tree)));
      figures.timeMean(moving, 20, () -> draw.accept(new DrawList(tree)));
    }
  }
}
