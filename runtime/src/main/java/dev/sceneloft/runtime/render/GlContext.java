package dev.sceneloft.runtime.render;

import static java.util.Objects.requireNonNullElse;
import static org.lwjgl.egl.EGL15.*;
import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_ROBUSTNESS;
import static org.lwjgl.glfw.GLFW.GLFW_LOSE_CONTEXT_ON_RESET;
import static org.lwjgl.opengl.CGL.*;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.system.Os;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.ARBRobustness;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL11C;
import org.lwjgl.opengl.GL45C;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;

/** An OpenGL 3.3 core context with no visible window, current on the thread that opened it. */
public final class GlContext implements AutoCloseable {
  private static final int EGL_PLATFORM_SURFACELESS_MESA = 0x31DD;

  /** The profile constant for 3.2 and later, which LWJGL's CGL does not name. */
  private static final int CGL_CORE_PROFILE = 0x3200;

  private static final int EGL_RESET_NOTIFICATION_STRATEGY = 0x31BD;
  private static final int EGL_LOSE_CONTEXT_ON_RESET = 0x31BF;

  private final Runnable release;
  private final BooleanSupplier lost;
  private final String device;

  GlContext(Runnable release, BooleanSupplier lost, String device) {
    this.release = release;
    this.lost = lost;
    this.device = device;
  }

  private static GlContext adopt(Runnable release) {
    GLCapabilities driver = GL.getCapabilities();
    BooleanSupplier lost =
        driver.glGetGraphicsResetStatus != 0
            ? () -> GL45C.glGetGraphicsResetStatus() != 0
            : driver.GL_ARB_robustness
                ? () -> ARBRobustness.glGetGraphicsResetStatusARB() != 0
                : () -> false;
    return new GlContext(
        () -> {
          GL.setCapabilities(null);
          release.run();
        },
        lost,
        String.valueOf(GL11C.glGetString(GL11C.GL_RENDERER)));
  }

  /**
   * Tries each way that this system has.
   *
   * @throws BadInput if none works, with the reason for each
   */
  static GlContext open() {
    return open(Os.CURRENT);
  }

  static GlContext open(Os os) {
    List<Supplier<Runnable>> ways =
        switch (os) {
          // GLFW wants the main thread on macOS, and JavaFX has it.
          case MACOS -> List.of(GlContext::openCgl);
          case WINDOWS -> List.of(GlContext::openGlfw);
          case LINUX -> List.of(GlContext::openEgl, GlContext::openGlfw);
        };
    return best(
        ways.stream().<Supplier<GlContext>>map(way -> () -> adopt(way.get())).toList(),
        Gpu.isPresent());
  }

  /** The first that works; but on a machine with a GPU, one that draws in software comes last. */
  static GlContext best(List<Supplier<GlContext>> ways, boolean hasGpu) {
    StringJoiner reasons = new StringJoiner("; ");
    Supplier<GlContext> software = null;
    for (Supplier<GlContext> way : ways) {
      try {
        GlContext context = way.get();
        if (!hasGpu || !Gpu.isSoftware(context.device)) {
          return context;
        }
        context.close();
        software = requireNonNullElse(software, way);
      } catch (RuntimeException | LinkageError failure) {
        reasons.add(requireNonNullElse(failure.getMessage(), failure.toString()));
      }
    }
    if (software == null) {
      throw new BadInput("OpenGL 3.3 is not available: " + reasons);
    }
    return software.get();
  }

  String device() {
    return device;
  }

  /**
   * Draws, and then throws {@link ContextLost} if that was in vain, whatever else it has thrown.
   */
  void guard(Runnable drawing) {
    try {
      drawing.run();
    } catch (RuntimeException failure) {
      if (!lost.getAsBoolean()) {
        throw failure;
      }
      throw new ContextLost();
    }
    if (lost.getAsBoolean()) {
      throw new ContextLost();
    }
  }

  /** The context that is current on this thread already, and that its maker will free. */
  static GlContext current() {
    Drivers.bindGl();
    return adopt(() -> {});
  }

  /** Asks GLFW for the kind of context that is needed. macOS has no other than a forward one. */
  public static void hintVersion() {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_CONTEXT_ROBUSTNESS, GLFW_LOSE_CONTEXT_ON_RESET);
  }

  private static Runnable openEgl() {
    long getDisplay = Drivers.egl().eglGetPlatformDisplay;
    // LWJGL's own wrapper refuses the null native display that this platform takes.
    long display =
        getDisplay == 0 ? 0 : JNI.callPPP(EGL_PLATFORM_SURFACELESS_MESA, 0L, 0L, getDisplay);
    check(
        display != 0
            && eglInitialize(display, new int[1], new int[1])
            && eglBindAPI(EGL_OPENGL_API),
        "EGL found no driver");
    int[] attributes = {
      EGL_CONTEXT_MAJOR_VERSION,
      3,
      EGL_CONTEXT_MINOR_VERSION,
      3,
      EGL_CONTEXT_OPENGL_PROFILE_MASK,
      EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
      EGL_RESET_NOTIFICATION_STRATEGY,
      EGL_LOSE_CONTEXT_ON_RESET,
      EGL_NONE
    };
    PointerBuffer config = BufferUtils.createPointerBuffer(1);
    int[] wanted = {
      EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE
    };
    check(
        eglChooseConfig(display, wanted, config, new int[1]) && config.get(0) != 0,
        "the EGL driver has no desktop OpenGL");
    long robust = eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, attributes);
    // Not every driver can tell of a reset.
    attributes[attributes.length - 3] = EGL_NONE;
    long context =
        robust != EGL_NO_CONTEXT
            ? robust
            : eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, attributes);
    check(
        context != EGL_NO_CONTEXT
            && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context),
        "the EGL driver has no 3.3 core context");
    Drivers.bindGl();
    return () -> {
      eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
      eglDestroyContext(display, context);
    };
  }

  private static Runnable openGlfw() {
    long window =
        GlfwThread.call(() -> {
          glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
          hintVersion();
          return glfwCreateWindow(1, 1, "Sceneloft", 0, 0);
        });
    check(window != 0, "the display's driver has no 3.3 core context");
    glfwMakeContextCurrent(window);
    Drivers.bindGl();
    return () -> {
      glfwMakeContextCurrent(0);
      GlfwThread.call(() -> {
        glfwDestroyWindow(window);
        return window;
      });
    };
  }

  private static Runnable openCgl() {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer format = stack.mallocPointer(1);
      PointerBuffer created = stack.mallocPointer(1);
      check(
          CGLChoosePixelFormat(
                      stack.ints(kCGLPFAOpenGLProfile, CGL_CORE_PROFILE, 0),
                      format,
                      stack.mallocInt(1))
                  == 0
              && CGLCreateContext(format.get(0), 0, created) == 0,
          "CGL has no core context");
      long context = created.get(0);
      CGLDestroyPixelFormat(format.get(0));
      CGLSetCurrentContext(context);
      Drivers.bindGl();
      return () -> CGLDestroyContext(context);
    }
  }

  private static void check(boolean worked, String otherwise) {
    if (!worked) {
      throw new IllegalStateException(otherwise);
    }
  }

  /** Frees the context, and with it every object that was made in it. */
  @Override
  public void close() {
    release.run();
  }
}
