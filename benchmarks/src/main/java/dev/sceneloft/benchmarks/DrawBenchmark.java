package dev.sceneloft.benchmarks;

import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.patch.Draft;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Viewpoint;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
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
    Tree unshadowed = withLighting(tree, "shadows", Value.of(false));
    Tree shadowed = withLighting(tree, "shadowRange", Value.of(2 * extent));
    int[] pixels = new int[1280 * 720];
    try (Renderer renderer = new Renderer()) {
      Consumer<DrawList> draw =
          scene ->
              renderer.draw(
                  new RenderRequest(scene, view.get(), 1, null, new BitSet(), List.of(), false),
                  pixels);
      DrawList still = new DrawList(unshadowed, Components.builtIn());
      time(
          figures.against("Draw " + nodes + " cubes", "render", nodes, "frame_ms", 2),
          () -> draw.accept(still));
      // Two lists in turn, so that the shadows are drawn anew in each frame, as Godot's are.
      List<DrawList> lists =
          new ArrayList<>(
              List.of(
                  new DrawList(shadowed, Components.builtIn()),
                  new DrawList(shadowed, Components.builtIn())));
      time(
          figures.against("The same, with shadows", Peer.SHADOWS, nodes, "frame_ms", 2),
          () -> {
            Collections.reverse(lists);
            draw.accept(lists.getFirst());
          });
      // A new list stands for a frame in which every node has moved.
      time("The same, all moving", () -> draw.accept(new DrawList(shadowed, Components.builtIn())));
    }
  }

  private void time(String name, Runnable frame) {
    figures.timeMean(name, 3, frame);
    figures.timeMean(name, 20, frame);
  }

  private static Tree withLighting(Tree tree, String key, Value value) {
    Draft draft = new Draft(tree);
    draft.putInHeader(List.of(Keys.LIGHTING, key), value);
    return draft.result();
  }
}
