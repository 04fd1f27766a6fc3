package dev.sceneloft.editor.shell;

import atlantafx.base.theme.PrimerDark;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.workspace.project.Installation;
import dev.sceneloft.workspace.project.Workspace;
import java.util.concurrent.CompletableFuture;
import javafx.application.Application;
import javafx.application.Platform;

/** Starts JavaFX, and shows one project at a time. */
public final class EditorApp {
  private EditorApp() {}

  /** Edits a project until its last window has closed. */
  public static void edit(Installation installation, Project project) {
    CompletableFuture<Void> closed = new CompletableFuture<>();
    try {
      Platform.startup(() -> {
        try {
          show(installation, project, () -> closed.complete(null));
        } catch (RuntimeException | Error failure) {
          closed.completeExceptionally(failure);
        }
      });
    } catch (UnsupportedOperationException failure) {
      throw new BadInput("the editor needs a display: " + failure.getMessage());
    }
    closed.join();
  }

  /** Sets the theme that the editor's own style sheet builds on. */
  public static void installTheme() {
    Application.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheet());
  }

  private static void show(Installation installation, Project project, Runnable onQuit) {
    Platform.setImplicitExit(false);
    installTheme();
    EditorWindow window =
        new EditorWindow(
            project,
            Renderer::new,
            next -> {
              if (next == null) {
                onQuit.run();
              } else {
                show(installation, next, onQuit);
              }
            });
    Workspace workspace = window.workspace();
    // The document is only ever replaced whole, so it survives a fault in any panel.
    Thread.currentThread()
        .setUncaughtExceptionHandler((_, failure) -> {
          System.getLogger("sceneloft").log(System.Logger.Level.ERROR, "internal error", failure);
          workspace.refuse(
              failure instanceof BadInput bad ? bad : new BadInput("internal error: " + failure));
        });
    workspace
        .background()
        .run(
            "Starting",
            () -> {
              installation.remember(project);
              return project;
            },
            _ -> {});
  }
}
