package dev.sceneloft.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sceneloft.editor.builtin.DefaultEditorPlugins;
import dev.sceneloft.editor.plugin.Plugins;
import dev.sceneloft.runtime.asset.LocalFolder;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.gizmo.Handle;
import dev.sceneloft.workspace.install.Installation;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Cell;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import javafx.scene.robot.Robot;
import javafx.scene.text.Text;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;

/** Drives the real window with a real pointer and keyboard. It waits for states, never for time. */
final class User {
  private static final Duration PATIENCE = Duration.ofSeconds(60);
  private static final AtomicBoolean STARTED = new AtomicBoolean();

  /** Exceptions that escaped on the JavaFX thread. */
  final List<Throwable> faults = new CopyOnWriteArrayList<>();

  final EditorWindow window;
  final Workspace workspace;

  private final Robot robot;
  private final JavaFxComplaints complaints;

  User(Project project, Supplier<Renderer> renderers) {
    this(project, DefaultEditorPlugins.ALL, renderers);
  }

  User(Project project, Plugins plugins, Supplier<Renderer> renderers) {
    if (!STARTED.getAndSet(true)) {
      Platform.startup(() -> Platform.setImplicitExit(false));
    }
    complaints = new JavaFxComplaints();
    window =
        see(() -> {
          Thread.currentThread().setUncaughtExceptionHandler((_, fault) -> faults.add(fault));
          return new EditorWindow(
              new Installation(Path.of(".."), project.root().resolveSibling("data")),
              project,
              plugins,
              renderers,
              _ -> {});
        });
    workspace = window.workspace();
    robot = see(Robot::new);
    await("the scene to open", () -> workspace.active().document().path() != null);
    click("#state");
    // X ignores a request for the focus whose last input is older than another process's request.
    // The window then only has the keyboard while it has the pointer, and its menus close.
    act(window.stage()::requestFocus);
    await("the window to have the keyboard", window.stage()::isFocused);
  }

  static <T> T see(Supplier<T> look) {
    return Platform.isFxApplicationThread()
        ? look.get()
        : CompletableFuture.supplyAsync(look, Platform::runLater).join();
  }

  /** Does something on the JavaFX thread, and lets the window deal with what follows from it. */
  static void act(Runnable action) {
    CompletableFuture.runAsync(action, Platform::runLater).join();
    CompletableFuture<Void> settled = new CompletableFuture<>();
    Platform.runLater(() ->
        new AnimationTimer() {
          private int pulses;

          @Override
          public void handle(long now) {
            if (++pulses == 3) {
              stop();
              settled.complete(null);
            }
          }
        }.start());
    settled.join();
  }

  void await(String what, BooleanSupplier condition) {
    long start = System.nanoTime();
    while (!see(condition::getAsBoolean)) {
      assertThat(Duration.ofNanos(System.nanoTime() - start))
          .as("waiting for %s; faults: %s", what, faults)
          .isLessThan(PATIENCE);
      act(() -> {});
    }
  }

  /** The visible nodes, in any window, that match a selector and show a text, if one is given. */
  static Stream<Node> all(String selector, String text) {
    return Window.getWindows().stream()
        .flatMap(open -> open.getScene().getRoot().lookupAll(selector).stream())
        .filter(node ->
            text == null
                || (node instanceof Cell<?> && text.equals(node.getAccessibleText()))
                || (node instanceof Labeled labeled && text.equals(labeled.getText()))
                || (node instanceof Text plain && text.equals(plain.getText())))
        .filter(node ->
            Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible));
  }

  Node find(String selector, String text) {
    if (selector.startsWith("#field-") || selector.startsWith("#inspector")) {
      // A problem's note pushes the fields down when it arrives.
      await("the checks", workspace.analysis()::isCurrent);
    }
    await(
        selector + " " + text,
        () ->
            workspace.background().current() == null && all(selector, text).findAny().isPresent());
    act(() -> {});
    return see(() ->
        all(selector, text)
            .min(
                Comparator.<Node>comparingDouble(node -> node.localToScreen(0, 0).getX())
                    .thenComparingDouble(node -> node.localToScreen(0, 0).getY()))
            .orElseThrow());
  }

  Point2D at(String selector, String text) {
    Node node = find(selector, text);
    scrollTo(node);
    return see(() ->
        node.localToScreen(
            node.getLayoutBounds().getCenterX(), node.getLayoutBounds().getCenterY()));
  }

  /** A small screen shows only part of a long Inspector. */
  private static void scrollTo(Node node) {
    see(() ->
            Stream.iterate(node.getParent(), Objects::nonNull, Node::getParent)
                .filter(ScrollPane.class::isInstance)
                .map(ScrollPane.class::cast)
                .findFirst())
        .ifPresent(pane -> {
          double y =
              see(() -> pane.sceneToLocal(node.localToScene(node.getLayoutBounds())).getCenterY());
          double height = see(pane::getHeight);
          if (y < 0 || y > height) {
            act(() ->
                pane.setVvalue(
                    pane.getVvalue()
                        + (y - height / 2)
                            / (pane.getContent().getLayoutBounds().getHeight() - height)));
          }
        });
  }

  Point2D row(String name) {
    return at("#hierarchy .node-name", name);
  }

  /** A folder's row in Assets, or a file's tile, whose folder it opens if that is not in sight. */
  Point2D asset(String name) {
    Predicate<String> named = path -> Ids.last(path).equals(name);
    await(
        name,
        () ->
            workspace.background().current() == null
                && Stream.concat(
                        workspace.assets().folders().stream(),
                        workspace.assets().files("").stream())
                    .anyMatch(named));
    act(() -> {});
    String file =
        see(() -> workspace.assets().files("").stream().filter(named).findFirst()).orElse(null);
    if (file == null) {
      return at("#assets .tree-cell", name);
    }

    if (see(() -> all(".asset-tile", name).findAny().isEmpty())) {
      String folder = Ids.last(Ids.owner(file));
      click(at("#assets .tree-cell", folder.isEmpty() ? "Project" : folder));
    }
    return at(".asset-tile", name);
  }

  /** A point of the viewport's picture, on the screen. */
  Point2D inViewport(Vector2dc point) {
    return on("#viewport", point);
  }

  Point2D on(String selector, Vector2dc point) {
    Node viewport = find(selector, null);
    return see(() -> viewport.localToScreen(point.x(), point.y()));
  }

  /** The picture, once it shows the tree as it is now. */
  RenderRequest picture() {
    await(
        "a picture",
        () ->
            window.viewport().shown() != null
                && window.viewport().shown().scene().tree().equals(workspace.active().tree()));
    return see(window.viewport()::shown);
  }

  Color pixel(Point2D point) {
    return see(() -> robot.getPixelColor(point));
  }

  void click(String selector) {
    click(at(selector, null));
  }

  void click(Point2D point) {
    click(point, MouseButton.PRIMARY, 1);
  }

  void click(Point2D point, MouseButton button, int times) {
    act(() -> robot.mouseMove(point));
    act(() -> IntStream.range(0, times).forEach(_ -> robot.mouseClick(button)));
  }

  void choose(String... labels) {
    Arrays.stream(labels).forEach(label -> click(at(".label", label)));
  }

  /** Presses at one point and moves to another, without letting go. */
  void carry(Point2D from, Point2D to, MouseButton button) {
    act(() -> robot.mouseMove(from));
    act(() -> robot.mousePress(button));
    for (int step = 1; step <= 5; step++) {
      Point2D at = from.interpolate(to, step / 5.0);
      act(() -> robot.mouseMove(at));
    }
  }

  void letGo(MouseButton button) {
    act(() -> robot.mouseRelease(button));
  }

  void drag(Point2D from, Point2D to) {
    carry(from, to, MouseButton.PRIMARY);
    letGo(MouseButton.PRIMARY);
  }

  void hover(Point2D point) {
    act(() -> robot.mouseMove(point.add(1, 0)));
    act(() -> robot.mouseMove(point));
  }

  /** Runs a command by its name, through the palette. */
  void command(String name) {
    press(KeyCode.CONTROL, KeyCode.P);
    type(name + "\n");
  }

  /** A world point in the Scene view, on the screen. */
  Point2D seen(double x, double y, double z) {
    return inViewport(picture().view().project(new Vector3d(x, y, z)));
  }

  /** The far end, or the middle, of one of the gizmo's handles, on the screen. */
  Point2D handle(Handle.Grip grip, int axis) {
    picture();
    List<Vector2dc> points =
        see(() ->
            window.viewport().gizmo().handles().stream()
                .filter(handle -> handle.grip() == grip && handle.axis() == axis)
                .findFirst()
                .orElseThrow()
                .points());
    return inViewport(
        grip == Handle.Grip.PLANE
            ? points.get(0).lerp(points.get(2), 0.5, new Vector2d())
            : points.getLast());
  }

  List<String> selected() {
    return see(() ->
        workspace
            .active()
            .selection()
            .slots()
            .mapToObj(slot -> workspace.active().tree().data(slot).name())
            .toList());
  }

  /** The names below the root, with a dash for each level. */
  List<String> outline() {
    await("the work to end", () -> workspace.background().current() == null);
    return see(() -> {
      Tree tree = workspace.active().tree();
      return tree.subtree(tree.root())
          .skip(1)
          .mapToObj(slot -> "-".repeat(tree.depth(slot) - 1) + tree.data(slot).name())
          .toList();
    });
  }

  void scroll(int notches) {
    act(() -> robot.mouseWheel(notches));
  }

  void holding(KeyCode key, Runnable steps) {
    act(() -> robot.keyPress(key));
    try {
      steps.run();
    } finally {
      act(() -> robot.keyRelease(key));
    }
  }

  /** Presses keys together. */
  void press(KeyCode... keys) {
    act(() -> {
      List.of(keys).forEach(robot::keyPress);
      List.of(keys).reversed().forEach(robot::keyRelease);
    });
  }

  /** Types lower-case letters, digits and a few signs. */
  void type(String text) {
    Map<Character, KeyCode> signs =
        Map.of(
            ' ',
            KeyCode.SPACE,
            '-',
            KeyCode.MINUS,
            '=',
            KeyCode.EQUALS,
            ',',
            KeyCode.COMMA,
            '/',
            KeyCode.SLASH,
            '.',
            KeyCode.PERIOD,
            '\n',
            KeyCode.ENTER);
    for (int i = 0; i < text.length(); i++) {
      press(
          signs.getOrDefault(
              text.charAt(i),
              KeyCode.getKeyCode(text.substring(i, i + 1).toUpperCase(Locale.ROOT))));
    }
  }

  /** The one node with a name. */
  int slot(String name) {
    return see(() -> {
      Tree tree = workspace.active().tree();
      return tree.subtree(tree.root())
          .filter(slot -> tree.data(slot).name().equals(name))
          .findFirst()
          .orElseThrow();
    });
  }

  Vector3d position(String name) {
    int slot = slot(name);
    return see(() -> Transforms.worldPosition(workspace.active().tree(), slot));
  }

  Value value(String name, List<String> path) {
    int slot = slot(name);
    return see(() -> workspace.active().tree().data(slot).fields().at(path));
  }

  void leave() {
    act(() -> {
      List.copyOf(Window.getWindows()).stream()
          .filter(PopupWindow.class::isInstance)
          .forEach(Window::hide);
      if (window.stage().isShowing()) {
        window.close();
      }
    });
    complaints.close();
    assertThat(faults).isEmpty();
    assertThat(complaints.all()).as("what JavaFX has complained of").isEmpty();
    assertThat(workspace.currentProject().get().root().resolve(LocalFolder.LOG)).doesNotExist();
  }
}
