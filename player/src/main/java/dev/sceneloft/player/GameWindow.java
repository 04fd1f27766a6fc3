package dev.sceneloft.player;

import static org.lwjgl.glfw.GLFW.*;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.input.Buttons;
import dev.sceneloft.runtime.input.Input;
import dev.sceneloft.runtime.input.InputQueue;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.render.ContextLost;
import dev.sceneloft.runtime.render.GlContext;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.system.Sleep;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWErrorCallback;
import org.lwjgl.glfw.GLFWVidMode;

/** The game's window and its events. GLFW wants it made, served and closed on the main thread. */
final class GameWindow implements VsyncPacer.Clock, AutoCloseable {
  /** A gamepad sends no events, so it is looked at this often, in seconds. */
  private static final double POLL_SECONDS = 0.004;

  /** For a display that reports none. */
  private static final int DEFAULT_REFRESH_RATE = 60;

  /** A driver that resets more often than this is not going to work. */
  private static final int MAX_CONTEXTS_LOST = 5;

  final InputQueue input = new InputQueue();

  private final Project project;
  private final Consumer<Message> messages;
  private final Semaphore swaps = new Semaphore(0);
  private long handle;
  private volatile Display display;
  private volatile int refreshRate = DEFAULT_REFRESH_RATE;
  private long rateReadAt;
  private int contextsLost;
  private final Input.Point windowed;
  private volatile boolean open = true;
  private volatile boolean wantsPointer;
  private volatile double scale = 1;
  private boolean holdsPointer;

  /** Whether Esc has freed the pointer, until the next click. */
  private boolean freed;

  private Input.@Nullable Point pointer;

  GameWindow(Project project, Input.Point size, boolean fullscreen, Consumer<Message> messages) {
    this.project = project;
    this.messages = messages;
    windowed = size;
    display = open(fullscreen);
  }

  private Display open(boolean fullscreen) {
    handle = create(project.name(), windowed);
    holdsPointer = false;

    glfwSetKeyCallback(handle, (_, key, _, action, modifiers) -> onKey(key, action, modifiers));
    glfwSetMouseButtonCallback(
        handle, (_, button, action, _) -> onButton(button, action == GLFW_PRESS));
    glfwSetCursorPosCallback(handle, (_, x, y) -> onMove(new Input.Point(x, y)));
    glfwSetScrollCallback(handle, (_, _, notches) -> input.scroll(notches));
    glfwSetWindowCloseCallback(handle, _ -> open = false);
    if (fullscreen) {
      switchFullscreen();
    }
    measure();
    readRefreshRate();
    return new Display(handle, project, messages, swaps::release);
  }

  /** A window's context cannot be replaced, so one that is lost takes the window with it. */
  private void reopenIfLost() {
    try {
      display.close();
      open = false;
    } catch (ContextLost _) {
      if (++contextsLost > MAX_CONTEXTS_LOST) {
        open = false;
        return;
      }
      boolean fullscreen = glfwGetWindowMonitor(handle) != 0;
      glfwDestroyWindow(handle);
      input.releaseAll();
      display = open(fullscreen);
    } catch (RuntimeException | Error _) {
      // Closing throws it again, once the game has ended.
      open = false;
    }
  }

  /** That of the fastest screen. Vsync holds the game to the one that the window is on. */
  private void readRefreshRate() {
    PointerBuffer monitors = glfwGetMonitors();
    int fastest = 0;
    rateReadAt = System.nanoTime();
    for (int i = 0; monitors != null && i < monitors.limit(); i++) {
      GLFWVidMode mode = glfwGetVideoMode(monitors.get(i));
      fastest = Math.max(fastest, mode == null ? 0 : mode.refreshRate());
    }
    refreshRate = fastest > 1 ? fastest : DEFAULT_REFRESH_RATE;
  }

  @Override
  public int refreshRate() {
    return refreshRate;
  }

  @Override
  public long nanos() {
    return System.nanoTime();
  }

  @Override
  public void sleep(long nanos) {
    Sleep.atMost(nanos);
  }

  @Override
  public boolean awaitSwap(long nanos) {
    try {
      boolean swapped = swaps.tryAcquire(nanos, TimeUnit.NANOSECONDS);
      swaps.drainPermits();
      return swapped;
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  boolean isOpen() {
    return open;
  }

  /** From the game's thread. */
  void show(Tree tree, Input controls) {
    wantsPointer = controls.isMouseLocked();
    display.show(
        new Display.Frame(
            tree,
            input.screen(),
            scale,
            controls.hasMouse() && !wantsPointer ? controls.mouse() : null));
  }

  void serveUntil(Future<?> game) {
    while (!game.isDone()) {
      glfwWaitEventsTimeout(POLL_SECONDS);
      measure();
      if (System.nanoTime() - rateReadAt > TimeUnit.SECONDS.toNanos(2)) {
        readRefreshRate();
      }
      boolean focused = glfwGetWindowAttrib(handle, GLFW_FOCUSED) == GLFW_TRUE;
      Gamepad.poll(focused, input);
      holdPointer(wantsPointer && !freed && focused);
      if (open && display.hasEnded()) {
        reopenIfLost();
      }
    }
  }

  private static long create(String title, Input.Point size) {
    try {
      // A look for Wayland prints errors where there is none.
      if (glfwPlatformSupported(GLFW_PLATFORM_X11) && System.getenv("WAYLAND_DISPLAY") == null) {
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
      }
      if (!glfwInit()) {
        throw refusal("a window needs a display, and --headless plays without one");
      }
    } catch (IllegalStateException | LinkageError failure) {
      throw new BadInput("the window cannot be opened: " + failure.getMessage());
    }
    GlContext.hintVersion();
    long window = glfwCreateWindow((int) size.x(), (int) size.y(), title, 0, 0);
    if (window == 0) {
      throw refusal("the game needs OpenGL 3.3");
    }
    if (glfwRawMouseMotionSupported()) {
      glfwSetInputMode(window, GLFW_RAW_MOUSE_MOTION, GLFW_TRUE);
    }
    return window;
  }

  private static BadInput refusal(String why) {
    PointerBuffer text = PointerBuffer.allocateDirect(1);
    return new BadInput(
        glfwGetError(text) == GLFW_NO_ERROR
            ? why
            : why + " (" + GLFWErrorCallback.getDescription(text.get(0)) + ")");
  }

  private void measure() {
    int[] width = new int[1];
    int[] height = new int[1];
    int[] pixels = new int[1];
    glfwGetWindowSize(handle, width, height);
    glfwGetFramebufferSize(handle, pixels, null);
    // A window that is put away has no size.
    if (width[0] > 0 && height[0] > 0 && pixels[0] > 0) {
      input.setScreen(new Input.Point(width[0], height[0]));
      scale = (double) pixels[0] / width[0];
    }
  }

  private void onKey(int key, int action, int modifiers) {
    boolean switches =
        key == GLFW_KEY_F11 || (key == GLFW_KEY_ENTER && (modifiers & GLFW_MOD_ALT) != 0);
    String name = KeyNames.of(key);
    if (switches && action == GLFW_PRESS) {
      switchFullscreen();
    } else if (name != null && action != GLFW_REPEAT) {
      input.set(name, action == GLFW_PRESS);
      freed |= key == GLFW_KEY_ESCAPE;
    }
  }

  private void onButton(int button, boolean down) {
    if (button < Buttons.MOUSE.size()) {
      input.set(Buttons.MOUSE.get(button), down);
    }
    freed &= !down;
  }

  private void onMove(Input.Point place) {
    input.moveMouse(
        place,
        pointer == null || wantsPointer != holdsPointer ? Input.Point.ZERO : place.minus(pointer));
    pointer = place;
  }

  private void holdPointer(boolean hold) {
    if (hold != holdsPointer) {
      holdsPointer = hold;
      glfwSetInputMode(handle, GLFW_CURSOR, hold ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_NORMAL);
      // The pointer leaps as it is taken or freed, which is no movement of the player's.
      double[] x = new double[1];
      double[] y = new double[1];
      glfwGetCursorPos(handle, x, y);
      pointer = hold ? new Input.Point(x[0], y[0]) : null;
    }
  }

  private void switchFullscreen() {
    long monitor = glfwGetPrimaryMonitor();
    GLFWVidMode mode = monitor == 0 ? null : glfwGetVideoMode(monitor);
    pointer = null;
    if (mode != null && glfwGetWindowMonitor(handle) == 0) {
      glfwSetWindowMonitor(handle, monitor, 0, 0, mode.width(), mode.height(), GLFW_DONT_CARE);
    } else if (mode != null) {
      int width = (int) windowed.x();
      int height = (int) windowed.y();
      glfwSetWindowMonitor(
          handle,
          0,
          Math.max(0, (mode.width() - width) / 2),
          Math.max(0, (mode.height() - height) / 2),
          width,
          height,
          GLFW_DONT_CARE);
    }
  }

  @Override
  public void close() {
    try {
      display.close();
    } finally {
      glfwTerminate();
    }
  }
}
