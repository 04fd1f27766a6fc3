package dev.sceneloft.benchmarks;

import dev.sceneloft.editor.builtin.DefaultEditorPlugins;
import dev.sceneloft.editor.cli.Main;
import dev.sceneloft.editor.shell.EditorWindow;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.workspace.Workspace;
import dev.sceneloft.workspace.install.Installation;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;

/** The real window on a project, worked from another thread. */
final class Driver {
  final EditorWindow window;
  final Workspace workspace;

  static {
    Platform.startup(() -> Platform.setImplicitExit(false));
  }

  Driver(Project project) {
    window =
        onUi(() ->
            new EditorWindow(
                new Installation(Path.of(""), project.root().resolve(".data")),
                project,
                DefaultEditorPlugins.ALL,
                Renderer::new,
                _ -> {}));
    workspace = window.workspace();
  }

  /** Runs a command through the command line's own entry point. */
  static void commandLine(int status, String... arguments) {
    if (Main.run(OutputStream.nullOutputStream(), System.err, arguments) != status) {
      throw new IllegalStateException(List.of(arguments) + " did not end as it should");
    }
  }

  Runnable command(String id) {
    return () -> window.commands().run(id);
  }

  /** Whether the Scene view shows the tree and the selection as they are. */
  boolean isDrawn() {
    RenderRequest request = window.viewport().shown();
    return workspace.active().isEditable()
        && request != null
        && request.scene().tree().equals(workspace.active().tree())
        && request.outlined().cardinality() >= workspace.active().selection().size();
  }

  boolean isIdle() {
    return workspace.background().current() == null;
  }

  /** Times an action, the panels' refresh that it queues, and the styling and layout after that. */
  long nanosOf(Runnable action) {
    long start =
        onUi(() -> {
          long now = System.nanoTime();
          action.run();
          return now;
        });
    return onUi(() -> afterLayout(System.nanoTime() - start)).join();
  }

  /** Adds, to some nanoseconds, those that the next frame takes to style and lay out the window. */
  CompletableFuture<Long> afterLayout(long nanos) {
    Scene scene = window.stage().getScene();
    AtomicLong began = new AtomicLong();
    CompletableFuture<Long> sum = new CompletableFuture<>();
    Runnable before = () -> began.set(System.nanoTime());
    Runnable after = () -> sum.complete(nanos + System.nanoTime() - began.get());
    scene.addPreLayoutPulseListener(before);
    scene.addPostLayoutPulseListener(after);
    Platform.requestNextPulse();
    return sum.whenCompleteAsync(
        (_, _) -> {
          scene.removePreLayoutPulseListener(before);
          scene.removePostLayoutPulseListener(after);
        },
        Platform::runLater);
  }

  static void waitFor(BooleanSupplier condition) {
    while (!onUi(condition::getAsBoolean)) {
      LockSupport.parkNanos(1_000_000);
    }
  }

  static void start(Runnable action) {
    CompletableFuture.runAsync(action, Platform::runLater).join();
  }

  static <T> T onUi(Supplier<T> look) {
    return CompletableFuture.supplyAsync(look, Platform::runLater).join();
  }
}
