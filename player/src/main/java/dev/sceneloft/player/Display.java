package dev.sceneloft.player;

import static org.lwjgl.glfw.GLFW.glfwMakeContextCurrent;
import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.input.Input;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.render.ContextLock;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.Overlay;
import dev.sceneloft.runtime.view.Overlays;
import dev.sceneloft.runtime.view.ViewOverrides;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Draws a game's newest frame into its window, on a thread of its own. */
final class Display implements AutoCloseable {
  private final BlockingDeque<Optional<Frame>> frames = new LinkedBlockingDeque<>();
  private final Runnable onSwap;
  private final CompletableFuture<Long> drawing;

  /** {@code scale} is pixels for each unit of the screen. */
  record Frame(Tree tree, Input.Point screen, double scale, Input.@Nullable Point pointer) {}

  /** {@code onSwap} runs on that thread, once each picture has been handed to the screen. */
  Display(long window, Project project, Consumer<Message> messages, Runnable onSwap) {
    this.onSwap = onSwap;
    drawing =
        Threads.start(
            "render",
            () -> {
              glfwMakeContextCurrent(window);
              glfwSwapInterval(1);
              try (Renderer renderer = Renderer.forWindow()) {
                renderer.softwareWarning().ifPresent(messages);
                serve(
                    renderer,
                    window,
                    AssetCache.of(project, messages),
                    new Overlays(project, messages));
              } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
              } finally {
                glfwMakeContextCurrent(0);
              }
              return window;
            });
  }

  void show(Frame frame) {
    offer(Optional.of(frame));
  }

  boolean hasEnded() {
    return drawing.isDone();
  }

  private void offer(Optional<Frame> frame) {
    frames.clear();
    frames.add(frame);
  }

  private void serve(Renderer renderer, long window, AssetCache assetCache, Overlays overlays)
      throws InterruptedException {
    boolean smooth = !renderer.isSoftware();
    List<Object> painted = List.of();
    ContextLock lock = ContextLock.ofCurrent();
    for (Optional<Frame> next = frames.take(); next.isPresent(); next = frames.take()) {
      Frame frame = next.get();
      Input.Point screen = frame.screen();
      DrawList scene = new DrawList(frame.tree(), ViewOverrides.PLAIN, assetCache);
      RenderRequest request =
          new RenderRequest(
              scene,
              scene.playerView(screen.x(), screen.y()),
              frame.scale(),
              null,
              new BitSet(),
              List.of(),
              smooth);
      List<Overlay> layers = overlays.layOut(scene, screen.x(), screen.y(), frame.pointer());
      List<Object> wanted = List.of(layers, request.width(), request.height());
      if (!wanted.equals(painted)) {
        painted = wanted;
        int[] pixels = layers.isEmpty() ? null : new int[request.width() * request.height()];
        if (pixels != null) {
          layers.forEach(
              layer -> layer.paint(pixels, request.width(), request.height(), request.scale()));
        }
        lock.during(() -> renderer.setOverlay(pixels, request.width(), request.height()));
      }
      lock.during(() -> {
        renderer.present(request);
        glfwSwapBuffers(window);
      });
      onSwap.run();
    }
  }

  /** Throws what ended the drawing, if anything did. */
  @Override
  public void close() {
    offer(Optional.empty());
    Threads.await(drawing);
  }
}
