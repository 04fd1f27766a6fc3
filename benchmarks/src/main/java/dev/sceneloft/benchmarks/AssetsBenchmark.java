package dev.sceneloft.benchmarks;

import static dev.sceneloft.benchmarks.Driver.onUi;
import static dev.sceneloft.benchmarks.Driver.start;
import static dev.sceneloft.benchmarks.Driver.waitFor;
import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.system.Os;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.locks.LockSupport;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The Assets panel on a project of its own: half its files in one folder, and the rest in many. */
final class AssetsBenchmark {
  private static final int FILES = 20_000;
  private static final int RUNS = 8;

  private final Path folder;
  private final Figures figures;
  private final Driver editor;

  AssetsBenchmark(Path folder, Figures figures) {
    this.folder = folder;
    this.figures = figures;
    Project project = new Workloads(folder, 100).project;
    String prefab = project.readText(Workloads.ROW);
    for (int i = 0; i < FILES / 2; i++) {
      write("heap/rock_" + i + ".prefab.json", prefab);
      write("kit/set_" + i / 50 + "/note_" + i + ".txt", "");
    }
    editor = new Driver(project);
  }

  void run() {
    waitFor(() -> editor.isDrawn() && editor.isIdle() && editor.workspace.analysis().isCurrent());
    for (int run = 0; run < RUNS; run++) {
      start(() -> openRow(0));
      time("open a folder of 10,000", () -> openRow(1));
      double position = (run + 1.0) / (RUNS + 1);
      figures.time(
          nameOf("jump, until every thumbnail in sight is drawn"),
          () -> {
            time("jump to another part of it", () -> flow().setPosition(position));
            waitFor(this::hasThumbnails);
          });
      for (int notch = 0; notch < 5; notch++) {
        time("scroll by a notch", () -> flow().scrollPixels(40));
      }
      time("select the next file", () -> press(KeyCode.RIGHT, false));
      time("select all", () -> press(KeyCode.A, true));
      double size = 80 + 4 * run;
      time("resize the thumbnails", () -> find("#asset-size", Slider.class).setValue(size));
      String typed = Integer.toString(run + 1);
      time("search", () -> find("#assets-search", TextField.class).setText(typed));
      start(() -> find("#assets-search", TextField.class).clear());
      start(() -> openRow(0));
      time("filter by kind", () -> chooseKind("Prefabs"));
      start(() -> chooseKind("All Kinds"));
      String added = "heap/new_" + run + ".txt";
      addFile(added);
      waitFor(() -> editor.isIdle() && editor.workspace.analysis().isCurrent());
    }
    start(editor.window::close);
  }

  private void addFile(String path) {
    long began = System.nanoTime();
    long longest = 0;
    write(path, "");
    // It looks on for a few rounds, in which the panels follow the new listing.
    for (int seen = 0; seen < 5; ) {
      LockSupport.parkNanos(1_000_000);
      long asked = System.nanoTime();
      seen += onUi(() -> editor.workspace.assets().listing().files().containsKey(path)) ? 1 : 0;
      longest = Math.max(longest, System.nanoTime() - asked);
    }
    figures.add(nameOf("until a new file is shown"), System.nanoTime() - began);
    figures.add(nameOf("the window's longest pause in that"), longest);
  }

  private static String nameOf(String work) {
    return String.format(Locale.ROOT, "Assets, %,d files: %s", FILES, work);
  }

  private void time(String work, Runnable action) {
    figures.add(nameOf(work), editor.nanosOf(action));
  }

  private <T> T find(String selector, Class<T> type) {
    return type.cast(editor.window.stage().getScene().lookup(selector));
  }

  private VirtualFlow<?> flow() {
    return find("#asset-grid .virtual-flow", VirtualFlow.class);
  }

  private void openRow(int row) {
    find("#asset-folders", TreeView.class).getSelectionModel().select(row);
  }

  private void chooseKind(String title) {
    find("#asset-kinds", MenuButton.class).getItems().stream()
        .filter(item -> title.equals(item.getText()))
        .findFirst()
        .orElseThrow()
        .fire();
  }

  private void press(KeyCode key, boolean shortcut) {
    boolean isMac = Os.CURRENT == Os.MACOS;
    find("#asset-grid", Node.class)
        .fireEvent(
            new KeyEvent(
                KeyEvent.KEY_PRESSED,
                "",
                "",
                key,
                false,
                shortcut && !isMac,
                false,
                shortcut && isMac));
  }

  private boolean hasThumbnails() {
    return flow().lookupAll(".asset-tile:filled").stream()
        .filter(tile -> tile.getParent().isVisible() && !tile.getAccessibleText().endsWith(".txt"))
        .allMatch(tile -> ((ImageView) tile.lookup(".image-view")).getImage() != null);
  }

  private void write(String path, String text) {
    try {
      Path file = folder.resolve(path);
      Files.createDirectories(requireNonNull(file.getParent()));
      Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
