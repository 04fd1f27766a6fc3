package dev.sceneloft.runtime.render;

import static org.lwjgl.opengl.GL33C.*;
import static org.lwjgl.opengl.GL33C.GL_BGRA;
import static org.lwjgl.opengl.GL33C.GL_COLOR;
import static org.lwjgl.opengl.GL33C.GL_COLOR_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_BUFFER_BIT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_COMPONENT;
import static org.lwjgl.opengl.GL33C.GL_DEPTH_TEST;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_FRAMEBUFFER_SRGB;
import static org.lwjgl.opengl.GL33C.GL_LEQUAL;
import static org.lwjgl.opengl.GL33C.GL_NEAREST;
import static org.lwjgl.opengl.GL33C.GL_READ_FRAMEBUFFER;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MAG_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_MIN_FILTER;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT_8_8_8_8_REV;
import static org.lwjgl.opengl.GL33C.glBindFramebuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBlitFramebuffer;
import static org.lwjgl.opengl.GL33C.glClear;
import static org.lwjgl.opengl.GL33C.glClearBufferfv;
import static org.lwjgl.opengl.GL33C.glDepthFunc;
import static org.lwjgl.opengl.GL33C.glDisable;
import static org.lwjgl.opengl.GL33C.glDrawArrays;
import static org.lwjgl.opengl.GL33C.glEnable;
import static org.lwjgl.opengl.GL33C.glFinish;
import static org.lwjgl.opengl.GL33C.glGenTextures;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glReadPixels;
import static org.lwjgl.opengl.GL33C.glTexImage2D;
import static org.lwjgl.opengl.GL33C.glTexParameteri;

import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.graphics.PostProcess;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.view.Overlays;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import org.jspecify.annotations.Nullable;

/** Draws requests, off screen or into a window. */
public final class Renderer implements AutoCloseable {
  private static final int SAMPLES = 4;
  private static final double OUTLINE_WIDTH = 1.5;

  /** The logical pixels between two samples of a {@link DepthMap}. */
  private static final int DEPTH_SPACING = 4;

  private final GlContext context;

  private final Programs programs = new Programs();
  private final GpuResources gpu = new GpuResources();
  private final SurfacePass surfaces = new SurfacePass(programs, gpu);
  private final LinePass lines = new LinePass();
  private final PostProcessPass postProcess = new PostProcessPass(programs);
  private final Instances outlined = new Instances(gpu);
  private final int noVertices = glGenVertexArrays();
  private final RenderTarget mask = RenderTarget.mask();
  private final RenderTarget light = RenderTarget.scene(true, 0);
  private final RenderTarget sampledLight = RenderTarget.scene(true, SAMPLES);
  private final RenderTarget plain = RenderTarget.scene(false, 0);
  private final RenderTarget sampledPlain = RenderTarget.scene(false, SAMPLES);

  private final RenderTarget marked = RenderTarget.scene(false, 0);

  private final RenderTarget coarseDepth = RenderTarget.depth();
  private DepthMap depth = DepthMap.NONE;
  private final int overlay = glGenTextures();
  private boolean hasOverlay;

  /** What {@code plain} holds. */
  private @Nullable RenderRequest lastDrawn;

  /** How many meshes and textures are on the GPU, and how many instances the last picture drew. */
  public record Stats(int gpuResources, int instancesDrawn) {}

  /**
   * Opens a context on this thread.
   *
   * @throws dev.sceneloft.runtime.problem.BadInput if there is no usable OpenGL, with the reason
   */
  public Renderer() {
    this(GlContext.open());
  }

  /** The context is current before the other fields make their objects in it. */
  Renderer(GlContext context) {
    this.context = context;
  }

  /** Draws with the window's context that is current on this thread. */
  public static Renderer forWindow() {
    return new Renderer(GlContext.current());
  }

  /**
   * Sets the ARGB pixels, row by row from the top, that {@link #present} lays over its pictures.
   */
  public void setOverlay(int @Nullable [] pixels, int width, int height) {
    hasOverlay = pixels != null;
    if (pixels != null) {
      TextureUnit.COLOR_MAP.bind(overlay);
      glTexImage2D(
          GL_TEXTURE_2D,
          0,
          GL_RGBA8,
          width,
          height,
          0,
          GL_BGRA,
          GL_UNSIGNED_INT_8_8_8_8_REV,
          pixels);
      glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
      glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
  }

  /** Draws into the window's back buffer. */
  public void present(RenderRequest request) {
    context.guard(() -> drawToWindow(request));
  }

  private void drawToWindow(RenderRequest request) {
    drawScene(request);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, plain.framebuffer);
    glBlitFramebuffer(
        0,
        0,
        request.width(),
        request.height(),
        0,
        request.height(),
        request.width(),
        0,
        GL_COLOR_BUFFER_BIT,
        GL_NEAREST);
    if (hasOverlay) {
      TextureUnit.COLOR_MAP.bind(overlay);
      programs.use("screen", "overlay", List.of());
      Blend.OVER.during(this::fillScreen);
    }
  }

  /** The driver's name for what it draws with. */
  public String device() {
    return context.device();
  }

  /** Whether the processor does the drawing, which makes anti-aliasing slow. */
  public boolean isSoftware() {
    return Gpu.isSoftware(device());
  }

  /** What to tell the user if that is so on a machine with a GPU. */
  public Optional<Message> softwareWarning() {
    return Gpu.warningFor(device(), Gpu.isPresent());
  }

  public Stats stats() {
    return new Stats(gpu.size(), surfaces.instancesDrawn());
  }

  /** Fills {@code width * height} opaque ARGB pixels, row by row from the top. */
  public void draw(RenderRequest request, int[] pixels) {
    context.guard(() -> drawToPixels(request, pixels));
  }

  private void drawToPixels(RenderRequest request, int[] pixels) {
    int width = request.width();
    int height = request.height();
    if (pixels.length < width * height) {
      throw new IllegalArgumentException("too few pixels for " + width + "x" + height);
    }
    if (lastDrawn == null || !lastDrawn.hasSamePictureAs(request)) {
      drawScene(request);
      lastDrawn = request;
    }
    plain.bind(width, height);
    if (!request.outlined().isEmpty()) {
      copyTo(marked, plain, request, GL_COLOR_BUFFER_BIT);
      drawOutline(request);
    }
    // The array is pinned while it is read into, so the drawing is waited for first.
    glFinish();
    glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
  }

  private static void copyTo(
      RenderTarget target, RenderTarget source, RenderRequest request, int buffers) {
    int width = request.width();
    int height = request.height();
    target.bind(width, height);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, source.framebuffer);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, buffers, GL_NEAREST);
  }

  private void drawScene(RenderRequest request) {
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    surfaces.prepare(request);
    // With nothing to adjust afterwards, the scene goes straight into the picture.
    boolean postProcessed = !request.scene().postProcess().equals(new PostProcess());
    RenderTarget canvas = postProcessed ? light : plain;
    glEnable(GL_FRAMEBUFFER_SRGB);
    RenderTarget sampled = postProcessed ? sampledLight : sampledPlain;
    (request.smooth() ? sampled : canvas).bind(request.width(), request.height());
    glClear(GL_DEPTH_BUFFER_BIT | GL_COLOR_BUFFER_BIT);
    if (request.isPlan()) {
      glClearBufferfv(GL_COLOR, 0, new float[] {0.034f, 0.038f, 0.047f, 1});
    }
    surfaces.draw(request, this::fillScreen);
    Blend.OVER.during(() -> lines.draw(request));
    if (request.isPlan()) {
      surfaces.drawEdges(request);
    }
    if (request.smooth()) {
      copyTo(
          canvas,
          sampled,
          request,
          GL_COLOR_BUFFER_BIT | (request.guides() == null ? 0 : GL_DEPTH_BUFFER_BIT));
    }
    glDisable(GL_DEPTH_TEST);
    if (postProcessed) {
      postProcess.draw(request, light, plain, this::fillScreen);
    }
    glDisable(GL_FRAMEBUFFER_SRGB);
    depth = request.guides() == null ? DepthMap.NONE : readDepth(canvas, request);
  }

  /** That of the last picture, if it had {@link Guides}. */
  public DepthMap depth() {
    return depth;
  }

  private DepthMap readDepth(RenderTarget canvas, RenderRequest request) {
    int width = Math.max(1, (int) request.view().width() / DEPTH_SPACING);
    int height = Math.max(1, (int) request.view().height() / DEPTH_SPACING);
    coarseDepth.bind(width, height);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, canvas.framebuffer);
    glBlitFramebuffer(
        0,
        0,
        request.width(),
        request.height(),
        0,
        0,
        width,
        height,
        GL_DEPTH_BUFFER_BIT,
        GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, coarseDepth.framebuffer);
    float[] depths = new float[width * height];
    glFinish();
    glReadPixels(0, 0, width, height, GL_DEPTH_COMPONENT, GL_FLOAT, depths);
    return new DepthMap(request.viewProjection(), width, height, depths);
  }

  /** Draws a picture with its overlays into a PNG file. */
  public void save(RenderRequest request, Overlays overlays, Path file) {
    BufferedImage image =
        new BufferedImage(request.width(), request.height(), BufferedImage.TYPE_INT_RGB);
    int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    draw(request, pixels);
    overlays
        .layOut(request.scene(), request.view().width(), request.view().height(), null)
        .forEach(layer -> layer.paint(pixels, request.width(), request.height(), request.scale()));
    AtomicFile.write(file, file.toString(), out -> ImageIO.write(image, "png", out));
  }

  private void drawOutline(RenderRequest request) {
    outlined.upload(
        request.scene().batches().stream()
            .map(batch -> batch.only(request.outlined()))
            .filter(batch -> batch.count() > 0)
            .toList());
    mask.bind(request.width(), request.height());
    glClear(GL_COLOR_BUFFER_BIT);
    for (Instances.Run run : outlined.within(request.viewProjection(), request.view().eye())) {
      programs
          .use("instance", "solid", run.defines().toList())
          .lookThrough(request.viewProjection());
      outlined.draw(run, request.view().eye(), true);
    }
    marked.bind(request.width(), request.height());
    TextureUnit.COLOR_MAP.bind(mask.texture);
    programs.use("screen", "outline", List.of()).set("width", OUTLINE_WIDTH * request.scale());
    Blend.OVER.during(this::fillScreen);
  }

  private void fillScreen() {
    glBindVertexArray(noVertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
  }

  @Override
  public void close() {
    context.close();
  }
}
