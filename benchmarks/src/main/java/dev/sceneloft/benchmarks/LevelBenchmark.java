package dev.sceneloft.benchmarks;

import static dev.sceneloft.benchmarks.Driver.onUi;
import static dev.sceneloft.benchmarks.Driver.start;
import static dev.sceneloft.benchmarks.Driver.waitFor;
import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.component.Components;
import dev.sceneloft.runtime.format.SceneWriter;
import dev.sceneloft.runtime.geometry.Block;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.prefab.Collapse;
import dev.sceneloft.runtime.scatter.Scatter;
import dev.sceneloft.runtime.scatter.Spot;
import dev.sceneloft.runtime.scatter.Spots;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Pose;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Orbit;
import dev.sceneloft.runtime.view.Ray;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.runtime.view.Viewpoint;
import dev.sceneloft.workspace.document.Edit;
import dev.sceneloft.workspace.document.Gesture;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.ValueEdits;
import dev.sceneloft.workspace.editing.ActiveScene;
import dev.sceneloft.workspace.geometry.Brush;
import dev.sceneloft.workspace.geometry.GeometryEdits;
import dev.sceneloft.workspace.geometry.Opening;
import dev.sceneloft.workspace.geometry.SolidEdits;
import dev.sceneloft.workspace.install.Installation;
import dev.sceneloft.workspace.scatter.ScatterEdits;
import dev.sceneloft.workspace.scatter.ScatterStroke;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Cutting windows into a hall, and painting and sculpting a meadow of grass, in the window. */
final class LevelBenchmark {
  private static final int WINDOWS = 200;
  private static final int STEPS = 20;

  private final Figures figures;
  private final int plants;
  private final Driver editor;
  private final ActiveScene active;

  LevelBenchmark(Workloads workloads, Figures figures) {
    this.figures = figures;
    plants = workloads.nodes / 2;
    editor =
        new Driver(
            Project.open(
                Installation.ofThisUser()
                    .copySample("temple", workloads.project.root().resolve(".level")),
                Components.builtIn()));
    active = editor.workspace.active();
  }

  void run() {
    waitFor(editor::isDrawn);
    start(editor.command("newScene"));
    waitFor(editor::isDrawn);
    cutWindows();
    start(editor.command("delete"));
    paint();
    start(editor.window::close);
  }

  private void cutWindows() {
    start(() ->
        active.edit(
            "Hall", GeometryEdits.place("Hall", Block.ROOM, new Vec3(102, 10, 8), Pose.IDENTITY)));
    Viewpoint view = Orbit.HOME.viewpoint(800, 600);
    for (int i = 0; i < WINDOWS; i++) {
      Ray ray =
          new Ray(
              new Vector3d(2 * (i % 50) - 49, 2 + 2 * Math.floorDiv(i, 50), 9),
              new Vector3d(0, 0, -1));
      String name =
          i < 10
              ? "Cut a window, one of a wall's first 10"
              : i >= WINDOWS - 10 ? "Cut a window, a wall's 200th" : "";
      start(() -> {
        DrawList scene = scene();
        long began = System.nanoTime();
        SolidEdits solids = SolidEdits.of(active, editor.workspace.editorAssets());
        active.edit(
            "Cut",
            requireNonNull(
                    Opening.start(
                        Opening.Shape.WINDOW,
                        solids,
                        scene,
                        view,
                        ray,
                        0.5,
                        Opening.Shape.WINDOW.size()))
                .cut(solids));
        if (!name.isEmpty()) {
          figures.add(name, System.nanoTime() - began);
        }
      });
    }
  }

  private void paint() {
    start(editor.command("add.Terrain"));
    int terrain = onUi(() -> active.selection().lead());
    int side = (int) Math.ceil(2 * Math.sqrt(plants));
    Heightfield hills =
        Heightfield.of(
            Heightfield.fit(side + 64),
            (x, z) -> 2 * Math.sin(x / 23.0) * Math.cos(z / 31.0),
            (_, _) -> Heightfield.FIRST_LAYER);
    Spots meadow =
        Spots.NONE.plus(
            IntStream.range(0, plants)
                .mapToObj(i ->
                    Spot.onGround(
                        2 * (i % (side / 2)) - side / 2.0,
                        2 * Math.floorDiv(i, side / 2) - side / 2.0))
                .toList());
    start(() -> {
      active.edit("Hills", GeometryEdits.set(terrain, hills));
      active.edit("Scatter", ScatterEdits.create(terrain, List.of("models/grass.glb")));
      active.edit(
          "Meadow",
          ValueEdits.set(
              active.selection(), Keys.component(Scatter.TYPE.name(), Scatter.SPOTS), meadow));
    });
    int scatter = onUi(() -> active.selection().lead());
    start(() -> active.select(Selection.EMPTY));
    waitFor(() ->
        editor.isDrawn()
            && !requireNonNull(editor.window.viewport().shown())
                .scene()
                .assetCache()
                .isIncomplete());
    String among = String.format(Locale.ROOT, " among %,d plants", plants);
    for (boolean erases : new boolean[] {true, false}) {
      ScatterStroke stroke =
          onUi(() ->
              new ScatterStroke(scene(), active.tree(), scatter, terrain, new SplittableRandom(1)));
      drag(
          "Scatter brush step" + among,
          step -> {
            stroke.moveTo(new Vector3d(4 * step - 40, 0, 0), 8, erases);
            return stroke.edit();
          });
    }
    Brush raise = new Brush(Brush.Action.RAISE, 8, 1, 0);
    drag(
        "Sculpting step" + among,
        step -> GeometryEdits.set(terrain, raise.apply(hills, new Vector3d(step, 0, 0), 0, 0.1)));
    for (int i = 0; i < 3; i++) {
      figures.time(
          "Write a scene of " + among.substring(" among ".length()),
          () ->
              new SceneWriter(Components.builtIn())
                  .bytes(Collapse.toFile(onUi(active::tree), "meadow")));
    }
  }

  private void drag(String name, IntFunction<Edit> edits) {
    Gesture gesture = onUi(() -> active.begin(name));
    for (int i = 0; i < STEPS; i++) {
      int step = i;
      figures.time(
          name + ", until drawn",
          () -> {
            start(() -> figures.time(name, () -> gesture.update(edits.apply(step))));
            waitFor(editor::isDrawn);
          });
    }
    start(gesture::finish);
  }

  private DrawList scene() {
    return new DrawList(
        active.tree(), ViewOverrides.PLAIN, editor.workspace.editorAssets().assetCache());
  }
}
