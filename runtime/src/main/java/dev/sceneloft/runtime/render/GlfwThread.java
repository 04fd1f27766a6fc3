package dev.sceneloft.runtime.render;

import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_X11;
import static org.lwjgl.glfw.GLFW.glfwInit;
import static org.lwjgl.glfw.GLFW.glfwInitHint;
import static org.lwjgl.glfw.GLFW.glfwPostEmptyEvent;
import static org.lwjgl.glfw.GLFW.glfwWaitEvents;

import dev.sceneloft.runtime.system.Os;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;

/**
 * The one thread that starts GLFW, makes the hidden windows and takes their messages. GLFW allows
 * all that on one thread only, and Windows stalls other programs while a window answers none.
 */
final class GlfwThread {
  private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();
  private final CompletableFuture<Boolean> started = new CompletableFuture<>();

  /** The JVM starts it once, at its first use. */
  private static final class Holder {
    static final GlfwThread ONE = new GlfwThread();
  }

  private GlfwThread() {
    Thread.ofPlatform().name("glfw-events").daemon().start(this::run);
  }

  /** Runs something there, and waits for its result. */
  static <T> T call(Supplier<T> task) {
    if (!Holder.ONE.started.join()) {
      throw new IllegalStateException("GLFW found no display");
    }
    CompletableFuture<T> result = CompletableFuture.supplyAsync(task, Holder.ONE.tasks::add);
    glfwPostEmptyEvent();
    return result.join();
  }

  private void run() {
    try {
      // JavaFX is on X11 too, and a look for Wayland prints errors where there is none.
      if (Os.CURRENT == Os.LINUX) {
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
      }
      started.complete(glfwInit());
    } catch (RuntimeException | LinkageError failure) {
      started.completeExceptionally(failure);
      return;
    }
    while (started.join()) {
      for (Runnable task = tasks.poll(); task != null; task = tasks.poll()) {
        task.run();
      }
      glfwWaitEvents();
    }
  }
}
