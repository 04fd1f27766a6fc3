package dev.sceneloft.runtime.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.sceneloft.runtime.problem.BadInput;
import java.util.function.Consumer;

/** Something to draw into, which takes its size when it is bound. */
final class RenderTarget {
  /** Half floats would do, but a software renderer is slow to convert them. */
  private static final int HDR_FORMAT = GL_RGBA32F;

  final int framebuffer = glGenFramebuffers();
  final int texture = glGenTextures();
  private final Consumer<RenderTarget> storage;
  private int width;
  private int height;

  /** {@code storage} gives the bound framebuffer's attachments their size. */
  private RenderTarget(Consumer<RenderTarget> storage) {
    this.storage = storage;
  }

  /**
   * Colors with depth, in sRGB or, if {@code hdr}, in linear light that may exceed white.
   *
   * @param samples for each pixel; with 0 the colors are in its texture
   */
  static RenderTarget scene(boolean hdr, int samples) {
    int format = hdr ? HDR_FORMAT : GL_SRGB8_ALPHA8;
    int color = glGenRenderbuffers();
    int depth = glGenRenderbuffers();
    return new RenderTarget(target -> {
      if (samples == 0) {
        target.attachTexture(GL_COLOR_ATTACHMENT0, format, GL_RGBA);
      } else {
        target.attach(color, GL_COLOR_ATTACHMENT0, format, samples);
      }
      target.attach(depth, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, samples);
    });
  }

  /** Linear light alone. */
  static RenderTarget light() {
    return new RenderTarget(
        target -> target.attachTexture(GL_COLOR_ATTACHMENT0, HDR_FORMAT, GL_RGBA));
  }

  /** One channel. */
  static RenderTarget mask() {
    return new RenderTarget(target -> target.attachTexture(GL_COLOR_ATTACHMENT0, GL_R8, GL_RED));
  }

  /** Depth alone, in a texture that compares. */
  static RenderTarget depth() {
    return new RenderTarget(target -> {
      target.attachTexture(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT);
      glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
      glDrawBuffer(GL_NONE);
      glReadBuffer(GL_NONE);
    });
  }

  void bind(int newWidth, int newHeight) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    if (newWidth != width || newHeight != height) {
      width = newWidth;
      height = newHeight;
      storage.accept(this);
      if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE
          || glGetError() != GL_NO_ERROR) {
        throw new BadInput(
            "the graphics driver cannot make a picture of " + newWidth + "x" + newHeight);
      }
    }
    glViewport(0, 0, width, height);
  }

  private void attach(int buffer, int attachment, int format, int samples) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
  }

  private void attachTexture(int attachment, int format, int channels) {
    TextureUnit.COLOR_MAP.bind(texture);
    glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, channels, GL_UNSIGNED_BYTE, 0L);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
  }
}
