package dev.sceneloft.workspace.geometry;

import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.schema.Kind;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import org.lwjgl.stb.STBImage;

/** A grey picture of up to 16 bits a pixel, row by row from the top. */
public final class Heightmap {
  public static final String SUFFIXES = ".png .r16 .raw";

  private final int width;
  private final int height;
  private final short[] samples;

  private Heightmap(int width, int height, ShortBuffer source) {
    this.width = width;
    this.height = height;
    samples = new short[width * height];
    source.get(0, samples);
  }

  /** A PNG; or else a square of little-endian 16-bit numbers with no header. */
  public static Heightmap decode(byte[] file, String name) {
    if (!Kind.Asset.hasSuffix(name, ".png")) {
      int side = (int) Math.sqrt(file.length / 2.0);
      if (side < 2 || 2L * side * side != file.length) {
        throw new BadInput(
            name,
            0,
            "a raw heightmap must be a square of 16-bit numbers, and "
                + file.length
                + " bytes are none");
      }
      return new Heightmap(
          side, side, ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer());
    }
    int[] width = new int[1];
    int[] height = new int[1];
    ShortBuffer decoded =
        STBImage.stbi_load_16_from_memory(Bitmap.checked(file, name), width, height, new int[1], 1);
    if (decoded == null) {
      throw new BadInput(name, 0, "not a PNG image: " + STBImage.stbi_failure_reason());
    }
    try {
      return new Heightmap(width[0], height[0], decoded);
    } finally {
      STBImage.stbi_image_free(decoded);
    }
  }

  public int longestSide() {
    return Math.max(width, height);
  }

  /** From 0 for black to 1 for white, at a place from 0 to 1 each way. */
  public double at(double across, double down) {
    double x = across * (width - 1);
    double y = down * (height - 1);
    int left = (int) x;
    int top = (int) y;
    return org.joml.Math.biLerp(
        sample(left, top),
        sample(left + 1, top),
        sample(left, top + 1),
        sample(left + 1, top + 1),
        x - left,
        y - top);
  }

  private double sample(int x, int y) {
    return Short.toUnsignedInt(samples[Math.min(y, height - 1) * width + Math.min(x, width - 1)])
        / 65_535.0;
  }
}
