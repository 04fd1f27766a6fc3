package dev.sceneloft.benchmarks;

import static dev.sceneloft.benchmarks.Driver.onUi;
import static dev.sceneloft.benchmarks.Driver.start;
import static dev.sceneloft.benchmarks.Driver.waitFor;
import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.geometry.Brush;
import dev.sceneloft.workspace.geometry.GeometryEdits;
import dev.sceneloft.workspace.install.Installation;
import org.joml.Vector3d;

/** Strokes of each brush across a hilly terrain, in the window. */
final class TerrainBenchmark {
  private static final int SAMPLES = 1025;
  private static final int STEPS = 40;
  private final Workloads workloads;
  private final Figures figures;

  TerrainBenchmark(Workloads workloads, Figures figures) {
    this.workloads = workloads;
    this.figures = figures;
  }

  void run() {
    Project project =
        Project.open(
            Installation.ofThisUser()
                .copySample("starter", workloads.project.root().resolve(".terrain")),
            Components.builtIn());
    Driver editor = new Driver(project);
    Workspace workspace = editor.workspace;
    waitFor(editor::isDrawn);
    start(editor.command("add.Terrain"));
    int slot = onUi(() -> workspace.active().selection().lead());
    GeometryEdits edits = new GeometryEdits(workspace.editorAssets().assetCache());
    Heightfield hills =
        Heightfield.of(
            SAMPLES,
            (x, z) -> 4 * Math.sin(x / 23.0) * Math.cos(z / 31.0) - 5,
            (_, _) -> Heightfield.FIRST_LAYER);
    start(() -> workspace.active().edit("Hills", GeometryEdits.set(slot, hills)));
    for (int radius : new int[] {8, 64}) {
      String name = "Brush step on 1025 x 1025, radius " + radius + " m";
      for (Brush.Action action : Brush.Action.values()) {
        Brush brush = new Brush(action, radius, 0.1, 1);
        Gesture stroke = onUi(() -> workspace.active().begin("Stroke"));
        for (int step = 0; step < STEPS; step++) {
          Vector3d aim = new Vector3d(step - STEPS / 2.0, -60, -60);
          waitFor(editor::isDrawn);
          start(() ->
              figures.time(
                  name,
                  () -> {
                    Heightfield field =
                        requireNonNull(edits.fieldOf(workspace.active().tree().data(slot)));
                    Vector3d point = requireNonNull(field.raycast(new Vector3d(0, 60, 60), aim));
                    stroke.update(
                        GeometryEdits.set(slot, brush.apply(field, point, 0, World.STEP)));
                  }));
        }
        start(stroke::finish);
      }
    }
    figures.time(
        "Save that terrain",
        () -> {
          start(editor.command("save"));
          waitFor(() -> !workspace.active().document().isDirty());
        });
    start(editor.window::close);
  }
}
