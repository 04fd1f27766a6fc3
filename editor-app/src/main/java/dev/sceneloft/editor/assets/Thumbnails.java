package dev.sceneloft.editor.assets;

import dev.sceneloft.editor.toolkit.Ui;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.render.RecoveringRenderer;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.workspace.assets.EditorAssets;
import dev.sceneloft.workspace.console.Notices;
import dev.sceneloft.workspace.gizmo.ThumbnailScene;
import dev.sceneloft.workspace.project.CurrentProject;
import dev.sceneloft.workspace.task.Signal;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/**
 * Pictures of the assets that are in sight, drawn one at a time on a thread with its own OpenGL
 * context. Nothing is queued, so what has been scrolled past costs nothing.
 */
public final class Thumbnails implements AutoCloseable {
  private static final int SIDE = 192;
  private static final int MAX_KEPT = 500;

  final Signal changed = new Signal();

  private final CurrentProject currentProject;
  private final Notices notices;
  private final RecoveringRenderer renderer;
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(World.threads("sceneloft-thumbnails-"));
  private final SequencedMap<String, Image> drawn = new LinkedHashMap<>();

  /** Those that have been tried since a file last changed. */
  private final Set<String> current = new HashSet<>();

  private final Signal asked = new Signal();
  private Supplier<Stream<String>> inSight = Stream::empty;
  private boolean drawing;

  public Thumbnails(
      CurrentProject currentProject,
      EditorAssets editorAssets,
      Notices notices,
      Supplier<Renderer> renderers,
      CompletableFuture<?> start) {
    this.currentProject = currentProject;
    this.notices = notices;
    thread.execute(start::join);
    renderer = new RecoveringRenderer(renderers);
    // A picture may rest on any file. The old one stands until the new one is there.
    editorAssets.filesChanged.listen(() -> {
      current.clear();
      asked.fire();
    });
    Ui.onChange(this::drawNext, asked);
  }

  /** Says where to find the paths that are in sight, the most wanted first. */
  void drawFor(Supplier<Stream<String>> paths) {
    inSight = paths;
  }

  /** Null until it has been drawn, when {@link #changed} fires, and if it cannot be. */
  @Nullable Image of(String path) {
    if (!drawing && isDue(path)) {
      asked.fire();
    }
    return drawn.get(path);
  }

  private boolean isDue(String path) {
    return !current.contains(path) && ThumbnailScene.canShow(path);
  }

  private void drawNext() {
    if (drawing || thread.isShutdown()) {
      return;
    }
    inSight
        .get()
        .filter(this::isDue)
        .findFirst()
        .ifPresent(path -> {
          drawing = true;
          current.add(path);
          Project project = currentProject.get();
          thread.execute(() -> {
            int[] pixels = thread.isShutdown() ? null : draw(project, path);
            Platform.runLater(() -> keep(path, pixels));
          });
        });
  }

  private int @Nullable [] draw(Project project, String path) {
    try {
      RenderRequest request = ThumbnailScene.of(project, path, SIDE);
      if (request == null) {
        return null;
      }

      int[] pixels = new int[SIDE * SIDE];
      renderer.draw(request, pixels);
      return pixels;
    } catch (BadInput _) {
      // Problems and the Scene view say what is wrong; the file keeps its icon.
      return null;
    } catch (RuntimeException | Error failure) {
      // The OpenGL context belongs to this thread, so the thread must outlive any failure.
      Platform.runLater(() -> notices.fail(failure));
      return null;
    }
  }

  private void keep(String path, int @Nullable [] pixels) {
    drawn.remove(path);
    if (pixels != null) {
      WritableImage image = new WritableImage(SIDE, SIDE);
      image
          .getPixelWriter()
          .setPixels(0, 0, SIDE, SIDE, PixelFormat.getIntArgbPreInstance(), pixels, 0, SIDE);
      drawn.put(path, image);
    }
    if (drawn.size() > MAX_KEPT) {
      Set<String> needed = inSight.get().collect(Collectors.toSet());
      drawn.keySet().stream()
          .filter(old -> !needed.contains(old))
          .findFirst()
          .ifPresent(old -> {
            drawn.remove(old);
            current.remove(old);
          });
    }
    drawing = false;
    changed.fire();
    asked.fire();
  }

  @Override
  public void close() {
    thread.execute(renderer::close);
    thread.shutdown();
  }
}
