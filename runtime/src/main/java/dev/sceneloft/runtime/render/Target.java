package dev.sceneloft.runtime.render;

import static org.lwjgl.opengl.GL33C.*;

import dev.sceneloft.runtime.problem.BadInput;

/** Something to draw into, which takes its size when it is bound. */
final class Target {
  final int framebuffer = glGenFramebuffers();

  private final Storage storage;
  private int width;
  private int height;

  /** Gives the bound framebuffer's attachments a size. */
  @FunctionalInterface
  private interface Storage {
    void resize(int width, int height);
  }

  private Target(Storage storage) {
    this.storage = storage;
  }

  /** Colour and depth, with so many samples a pixel, or 0 for one. */
  static Target picture(int samples) {
    int color = glGenRenderbuffers();
    int depth = glGenRenderbuffers();
    return new Target((width, height) -> {
      attach(color, GL_COLOR_ATTACHMENT0, GL_RGBA8, samples, width, height);
      attach(depth, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, samples, width, height);
    });
  }

  /** One channel, in a texture. */
  static Target mask(int texture) {
    return new Target((width, height) ->
        attachTexture(texture, GL_COLOR_ATTACHMENT0, GL_R8, GL_RED, width, height));
  }

  /** Depth alone, in a texture that compares. */
  static Target depth(int texture) {
    return new Target((width, height) -> {
      attachTexture(
          texture, GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, width, height);
      glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
      glDrawBuffer(GL_NONE);
      glReadBuffer(GL_NONE);
    });
  }

  void bind(int newWidth, int newHeight) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    if (newWidth != width || newHeight != height) {
      storage.resize(newWidth, newHeight);
      if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE
          || glGetError() != GL_NO_ERROR) {
        throw new BadInput(
            "the graphics driver cannot make a picture of " + newWidth + "x" + newHeight);
      }
      width = newWidth;
      height = newHeight;
    }
    glViewport(0, 0, width, height);
  }

  private static void attach(
      int buffer, int attachment, int format, int samples, int width, int height) {
    glBindRenderbuffer(GL_RENDERBUFFER, buffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, width, height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
  }

  private static void attachTexture(
      int texture, int attachment, int format, int channels, int width, int height) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, channels, GL_UNSIGNED_BYTE, 0L);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture, 0);
  }
}
