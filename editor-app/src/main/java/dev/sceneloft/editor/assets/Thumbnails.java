package dev.sceneloft.editor.assets;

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
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import org.jspecify.annotations.Nullable;

/** Pictures of assets, drawn one at a time on a thread with its own OpenGL context. */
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
  private final Set<String> asked = new HashSet<>();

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
      asked.clear();
      changed.fire();
    });
  }

  /** Null until it has been drawn, when {@link #changed} fires, and if it cannot be. */
  @Nullable Image of(String path) {
    if (ThumbnailScene.canShow(path) && !thread.isShutdown() && asked.add(path)) {
      Project project = currentProject.get();
      thread.execute(() -> {
        int[] pixels = thread.isShutdown() ? null : draw(project, path);
        Platform.runLater(() -> keep(path, pixels));
      });
    }
    return drawn.get(path);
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
      asked.remove(drawn.pollFirstEntry().getKey());
    }
    changed.fire();
  }

  static ImageView view(@Nullable Image image, double side) {
    ImageView view = new ImageView(image);
    view.setFitWidth(side);
    view.setFitHeight(side);
    return view;
  }

  @Override
  public void close() {
    thread.execute(renderer::close);
    thread.shutdown();
  }
}
