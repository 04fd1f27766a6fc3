package dev.sceneloft.benchmarks;

import static dev.sceneloft.benchmarks.Driver.onUi;
import static dev.sceneloft.benchmarks.Driver.start;
import static dev.sceneloft.benchmarks.Driver.waitFor;
import static java.util.Objects.requireNonNull;

import dev.sceneloft.editor.shell.EditorWindow;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.document.Document;
import dev.sceneloft.workspace.document.Selection;
import dev.sceneloft.workspace.edit.TreeEdits;
import dev.sceneloft.workspace.edit.ValueEdits;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.scene.control.TextField;

/** The real window, from its first use on. */
final class EditorBenchmark {
  private static final int RUNS = 8;

  private final Workloads workloads;
  private final Figures figures;
  private final String scripted;
  private final Driver editor;
  private final EditorWindow window;
  private final Workspace workspace;

  EditorBenchmark(Workloads workloads, Figures figures) {
    this.workloads = workloads;
    this.figures = figures;
    scripted = workloads.scene("scripted", "rotate", 10);
    editor = new Driver(workloads.project);
    window = editor.window;
    workspace = editor.workspace;
  }

  void run() {
    waitFor(editor::isDrawn);
    // No one presses Play within the second or so that the editor takes to get ready for it.
    LockSupport.parkNanos(200_000_000);
    waitFor(() -> threads("rehearsal").findAny().isEmpty());
    rival("Play to the first picture, no scripts", "play_ms", 10);
    play("no scripts");
    for (int run = 0; run < RUNS; run++) {
      int slot = onUi(() -> workspace.active().tree().slotOf("n" + workloads.nodes / 2)) + run;
      onWindow("Select a node", () -> workspace.active().select(Selection.of(slot)));
      onWindow(
          "Set a value",
          () ->
              workspace
                  .active()
                  .edit(
                      "Set",
                      ValueEdits.set(Selection.of(slot), List.of(Keys.SCALE), new Vec3(2, 2, 2))));
      onWindow("Undo it", editor.command("undo"));
      onWindow(
          "Rename a node",
          () -> workspace.active().edit("Rename", TreeEdits.rename(slot, "Renamed")));
      onWindow("Delete a node", editor.command("delete"));
      onWindow("Undo that", editor.command("undo"));
      onWindow("Duplicate a node", editor.command("duplicate"));
      String typed = "n" + (run + 1);
      onWindow("Filter the Hierarchy", () -> filter(typed));
      start(() -> filter(""));
    }
    for (int run = 0; run < RUNS / 2; run++) {
      figures.time(
          rival("Select all, until drawn", "select_cubes_ms", 10),
          () -> onWindow("Select all", editor.command("selectAll")));
      until("Copy all, in the background", editor.command("copy"), editor::isIdle);
      figures.time(
          rival("Delete all, until drawn", "delete_ms", 10),
          () -> onWindow("Delete all", editor.command("delete")));
      figures.time(
          rival("Undo deleting all, until drawn", "undo_ms", 10),
          () -> onWindow("Undo deleting all", editor.command("undo")));
      until(
          rival("Save, in the background", "save_ms", 10), editor.command("save"), editor::isIdle);
      until(
          rival("Open a scene, until drawn", "open_ms", 5),
          () -> reopen(Workloads.CUBES),
          editor::isDrawn);
    }
    start(() -> reopen(scripted));
    waitFor(editor::isDrawn);
    play("a tenth scripted");
    savePrefab();
    start(window::close);
  }

  private String rival(String name, String key, double goal) {
    return figures.against(name, "editor", workloads.nodes, key, goal);
  }

  private void filter(String text) {
    ((TextField) window.stage().getScene().lookup("#hierarchy-filter")).setText(text);
  }

  private void savePrefab() {
    String instances = workloads.instances();
    start(() -> reopen(instances));
    waitFor(editor::isDrawn);
    Document scene = onUi(workspace.active()::document);
    start(() -> workspace.scenes().open(Workloads.ROW));
    waitFor(editor::isDrawn);
    for (int run = 0; run < RUNS / 2; run++) {
      Value note = Value.of("version " + run);
      start(() ->
          workspace
              .active()
              .edit(
                  "Set",
                  ValueEdits.set(
                      Selection.of(workspace.active().tree().slotOf("c0")),
                      List.of(Keys.NOTE),
                      note)));
      until(
          "Save a prefab, until a tenth as many open instances follow",
          editor.command("save"),
          () ->
              note.equals(scene.tree().data(scene.tree().slotOf("i0/c0")).fields().get(Keys.NOTE)));
    }
  }

  private void reopen(String path) {
    workspace.openFiles().close(workspace.active().document());
    workspace.scenes().open(path);
  }

  private void play(String scene) {
    for (int run = 0; run < RUNS; run++) {
      // A picture left over from the last game must not count for this one, or slow it.
      waitFor(
          () -> threads("render").allMatch(thread -> thread.getState() == Thread.State.WAITING));
      long start = System.nanoTime();
      until(
          "Play to the first tick, " + scene,
          editor.command("play"),
          () -> requireNonNull(workspace.play().frame()).number() > 0);
      Tree document = onUi(() -> workspace.active().document().tree());
      RenderRequest before = onUi(() -> Optional.ofNullable(window.game().shown())).orElse(null);
      waitFor(() ->
          Optional.ofNullable(window.game().shown())
              .filter(request ->
                  request.scene().tree().size() == document.size() && !request.equals(before))
              .isPresent());
      figures.add("Play to the first picture, " + scene, System.nanoTime() - start);
      start(editor.command("stop"));
      waitFor(editor::isDrawn);
    }
  }

  private static Stream<Thread> threads(String job) {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().startsWith("sceneloft-" + job));
  }

  private void onWindow(String name, Runnable action) {
    figures.add(name, editor.nanosOf(action));
    waitFor(editor::isDrawn);
  }

  private void until(String name, Runnable action, BooleanSupplier done) {
    figures.time(
        name,
        () -> {
          start(action);
          waitFor(done);
        });
  }
}
