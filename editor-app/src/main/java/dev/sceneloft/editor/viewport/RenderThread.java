package dev.sceneloft.editor.viewport;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.render.ContextLost;
import dev.sceneloft.runtime.render.RecoveringRenderer;
import dev.sceneloft.runtime.render.RenderRequest;
import dev.sceneloft.runtime.render.Renderer;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.view.DrawList;
import dev.sceneloft.runtime.view.ViewOverrides;
import dev.sceneloft.workspace.task.Latest;
import dev.sceneloft.workspace.task.LowPriority;
import java.nio.IntBuffer;
import java.util.Queue;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingDeque;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Owns the OpenGL context. It draws the newest request, and sleeps while there is none. */
final class RenderThread implements AutoCloseable {
  /** A software renderer smooths a picture once the view has been still for this long. */
  private static final long STILL_MILLIS = 150;

  /** Smoothing a slower picture than this would hold up the next one. */
  private static final long MAX_MILLIS_TO_SMOOTH = 250;

  private final BlockingDeque<Request> requests = new LinkedBlockingDeque<>();
  private final Queue<IntBuffer> spare = new ConcurrentLinkedQueue<>();
  private final Latest<Picture> pictures;
  private final Thread thread;
  private final LastDrawList lists;

  /**
   * What to draw.
   *
   * @param screenScale the screen's pixels for each logical one
   * @param view frames the scene, smoothed or not
   * @param finish paints over the drawn pixels
   */
  record Request(
      Tree tree,
      ViewOverrides overrides,
      AssetCache assetCache,
      double screenScale,
      BiFunction<DrawList, Boolean, RenderRequest> view,
      BiConsumer<RenderRequest, int[]> finish) {}

  /** Both callbacks run on the JavaFX thread. The pixels are only valid during the call. */
  RenderThread(
      Supplier<Renderer> factory,
      LastDrawList lists,
      Consumer<Picture> receiver,
      Consumer<String> failure) {
    this.lists = lists;
    pictures =
        new Latest<>(
            Platform::runLater,
            picture -> {
              receiver.accept(picture);
              spare.add(picture.pixels());
            });
    thread =
        Thread.ofPlatform()
            .name("sceneloft-render")
            .daemon()
            .unstarted(() -> {
              LowPriority.giveWay();
              try (RecoveringRenderer renderer = new RecoveringRenderer(factory)) {
                while (true) {
                  serveUntilFailure(renderer, failure);
                }
              } catch (InterruptedException _) {
                // The window has closed.
              }
            });
  }

  void request(Request request) {
    if (thread.getState() == Thread.State.NEW) {
      thread.start();
    }
    requests.clear();
    requests.add(request);
  }

  /** After a failure, the next request is tried afresh. */
  private void serveUntilFailure(RecoveringRenderer renderer, Consumer<String> failure)
      throws InterruptedException {
    try {
      serve(renderer);
    } catch (RuntimeException | Error e) {
      String why =
          e instanceof BadInput || e instanceof ContextLost
              ? String.valueOf(e.getMessage())
              : e.toString();
      Platform.runLater(() -> failure.accept(why));
    }
  }

  private void serve(RecoveringRenderer renderer) throws InterruptedException {
    Request request = requests.take();
    boolean software = renderer.isSoftware();
    while (true) {
      long start = System.nanoTime();
      draw(renderer, request, !software);
      Request next = null;
      if (software
          && TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) < MAX_MILLIS_TO_SMOOTH) {
        next = requests.poll(STILL_MILLIS, TimeUnit.MILLISECONDS);
        if (next == null) {
          draw(renderer, request, true);
        }
      }
      request = next != null ? next : requests.take();
    }
  }

  private void draw(RecoveringRenderer renderer, Request request, boolean smooth) {
    RenderRequest view = request.view().apply(lists.of(request), smooth);
    IntBuffer pixels = spare.poll();
    if (pixels == null || pixels.capacity() < view.width() * view.height()) {
      pixels = IntBuffer.allocate(view.width() * view.height());
    }
    renderer.draw(view, pixels.array());
    request.finish().accept(view, pixels.array());
    Picture unseen = pictures.offer(new Picture(request, view, pixels, renderer.depth()));
    if (unseen != null) {
      spare.add(unseen.pixels());
    }
  }

  @Override
  public void close() {
    thread.interrupt();
  }
}
