package dev.sceneloft.runtime.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.sceneloft.runtime.component.Skybox;
import dev.sceneloft.runtime.format.AtomicFile;
import dev.sceneloft.runtime.hud.HudPainter;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Draws shots off screen. */
public final class Renderer implements AutoCloseable {
  private static final int SAMPLES = 4;
  private static final double OUTLINE_WIDTH = 1.5;

  // First, because the others make their objects in it.
  private final GlContext context = GlContext.open();

  private final SurfacePass surfaces = new SurfacePass();
  private final LinePass lines = new LinePass();
  private final Program sky = new Program("screen", "sky");
  private final Program outline = new Program("screen", "outline");
  private final Program solid = new Program("instance", "solid");
  private final Instances outlined = new Instances();
  private final int noVertices = glGenVertexArrays();
  private final int mask = glGenTextures();
  private final Target maskTarget = Target.mask(mask);
  private final Target plain = Target.picture(0);
  private final Target sampled = Target.picture(SAMPLES);

  /**
   * Opens a context on this thread.
   *
   * @throws BadInput if there is no usable OpenGL, with the reason
   */
  public Renderer() {}

  /** The driver's name for what it draws with. */
  public String device() {
    return String.valueOf(glGetString(GL_RENDERER));
  }

  /** Whether the processor does the drawing, which makes anti-aliasing slow. */
  public boolean isSoftware() {
    return Stream.of("llvmpipe", "softpipe", "Software", "SwiftShader")
        .anyMatch(device()::contains);
  }

  /** Fills {@code width * height} opaque ARGB pixels, row by row from the top. */
  public void draw(Shot shot, int[] pixels) {
    int width = shot.width();
    int height = shot.height();
    if (pixels.length < width * height) {
      throw new IllegalArgumentException("too few pixels for " + width + "x" + height);
    }
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    surfaces.prepare(shot);
    plain.bind(width, height);
    if (shot.smooth()) {
      sampled.bind(width, height);
    }
    glClear(GL_DEPTH_BUFFER_BIT | GL_COLOR_BUFFER_BIT);
    surfaces.draw(shot);
    Skybox colors = shot.scene().sky();
    sky.use()
        .finishing(shot)
        .set("top", colors.top())
        .set("ground", colors.ground())
        .set("toDirection", shot.view().directionProjection().scaleLocal(1, -1, 1).invert())
        .set("horizon", colors.horizon());
    fillScreen();
    blended(() -> lines.draw(shot));
    if (shot.smooth()) {
      glBindFramebuffer(GL_DRAW_FRAMEBUFFER, plain.framebuffer);
      glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }
    glDisable(GL_DEPTH_TEST);
    if (!shot.outlined().isEmpty()) {
      drawOutline(shot);
    }
    plain.bind(width, height);
    // The array is pinned while it is read into, so the drawing is waited for first.
    glFinish();
    glReadPixels(0, 0, width, height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
  }

  /** Draws a shot, with its scene's HUD, into a PNG file. */
  public void save(Shot shot, HudPainter hud, Path file) {
    BufferedImage image =
        new BufferedImage(shot.width(), shot.height(), BufferedImage.TYPE_INT_RGB);
    int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    draw(shot, pixels);
    hud.paint(
        shot.scene().hud(shot.view().width(), shot.view().height()),
        null,
        pixels,
        shot.width(),
        shot.height(),
        shot.scale());
    AtomicFile.write(file, file.toString(), out -> ImageIO.write(image, "png", out));
  }

  private void drawOutline(Shot shot) {
    outlined.upload(
        shot.scene().batches().stream()
            .map(batch -> batch.only(shot.outlined()))
            .filter(batch -> batch.count() > 0)
            .toList());
    maskTarget.bind(shot.width(), shot.height());
    glClear(GL_COLOR_BUFFER_BIT);
    solid.use().set("viewProjection", shot.viewProjection());
    outlined.draw(true);
    plain.bind(shot.width(), shot.height());
    glBindTexture(GL_TEXTURE_2D, mask);
    outline.use().set("width", OUTLINE_WIDTH * shot.scale());
    blended(this::fillScreen);
  }

  private void fillScreen() {
    glBindVertexArray(noVertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
  }

  private static void blended(Runnable drawing) {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    glDepthMask(false);
    drawing.run();
    glDepthMask(true);
    glDisable(GL_BLEND);
  }

  @Override
  public void close() {
    context.close();
  }
}
