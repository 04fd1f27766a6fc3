package dev.sceneloft.editor.shell;

import dev.sceneloft.editor.builtin.DefaultEditorPlugins;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.workspace.install.Installation;
import java.util.concurrent.CompletableFuture;
import javafx.application.Platform;

/** Starts JavaFX, and shows one project at a time. */
public final class EditorApp {
  private EditorApp() {}

  /** Edits a project until its last window has closed. With {@code warmUp}, it works by itself. */
  public static void edit(Installation installation, Project project, boolean warmUp) {
    CompletableFuture<Void> closed = new CompletableFuture<>();
    try {
      Platform.startup(() -> {
        try {
          Platform.setImplicitExit(false);
          EditorWindow window = show(installation, project, () -> closed.complete(null));
          if (warmUp) {
            WarmUp.run(window);
          }
        } catch (RuntimeException | Error failure) {
          closed.completeExceptionally(failure);
        }
      });
    } catch (UnsupportedOperationException failure) {
      throw new BadInput("the editor needs a display: " + failure.getMessage());
    }
    closed.join();
  }

  private static EditorWindow show(Installation installation, Project project, Runnable onQuit) {
    EditorWindow window =
        new EditorWindow(
            installation,
            project,
            DefaultEditorPlugins.ALL,
            Renderer::new,
            next -> {
              if (next == null) {
                onQuit.run();
              } else {
                show(installation, next, onQuit);
              }
            });
    // A logout or a polite kill loses not even the last moment.
    Runtime.getRuntime().addShutdownHook(new Thread(window.workspace().recovery()::flush));
    Thread.currentThread()
        .setUncaughtExceptionHandler((_, failure) -> window.workspace().notices().fail(failure));
    return window;
  }
}
