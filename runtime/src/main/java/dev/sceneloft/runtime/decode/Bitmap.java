package dev.sceneloft.runtime.decode;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.schema.Kind;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.lwjgl.stb.STBImage;
import org.lwjgl.system.MemoryUtil;

/** A decoded image, row by row from the top: RGBA bytes, or RGBA floats of linear light. */
public final class Bitmap {
  public static final String SUFFIXES = ".png .jpg .jpeg .hdr";

  /** Stands in for an image that cannot be had. */
  public static final Bitmap MISSING =
      square(16, (x, y) -> (x / 4 + y / 4) % 2 == 0 ? 0xff30c8ff : 0x401838ff);

  /** One square metre of a grid. */
  public static final Bitmap GRID =
      square(
          128,
          (x, y) ->
              Math.min((x + 1) % 128, (y + 1) % 128) < 2
                  ? 0x8c929cff
                  : x == 64 || y == 64 ? 0xb8bcc4ff : 0xcdd0d6ff);

  public static final Bitmap WHITE = square(1, (_, _) -> -1);

  private static final int MAX_SIDE = 8192;
  private static final int CHANNELS = 4;

  private final int width;
  private final int height;
  private final boolean linear;
  private final ByteBuffer pixels;

  private Bitmap(int width, int height, boolean linear, ByteBuffer source) {
    this.width = width;
    this.height = height;
    this.linear = linear;
    pixels = ByteBuffer.allocateDirect(source.remaining()).put(source.duplicate()).flip();
  }

  /** A file's bytes as the decoder takes them, unless its picture is too large. */
  public static ByteBuffer checked(byte[] file, String name) {
    ByteBuffer bytes = ByteBuffer.allocateDirect(file.length).put(file).flip();
    int[] width = new int[1];
    int[] height = new int[1];
    if (STBImage.stbi_info_from_memory(bytes, width, height, new int[1])
        && Math.max(width[0], height[0]) > MAX_SIDE) {
      throw new BadInput(
          name, 0, "the image is larger than the limit of " + MAX_SIDE + " pixels a side");
    }
    return bytes;
  }

  public static boolean isNamedBy(String path) {
    return Kind.Asset.hasSuffix(path, SUFFIXES);
  }

  public static Bitmap decode(byte[] file, String name) {
    ByteBuffer bytes = checked(file, name);
    int[] width = new int[1];
    int[] height = new int[1];
    boolean linear = STBImage.stbi_is_hdr_from_memory(bytes);
    FloatBuffer floats =
        linear ? STBImage.stbi_loadf_from_memory(bytes, width, height, new int[1], CHANNELS) : null;
    ByteBuffer decoded =
        floats != null
            ? MemoryUtil.memByteBuffer(floats)
            : STBImage.stbi_load_from_memory(bytes, width, height, new int[1], CHANNELS);
    if (decoded == null) {
      throw new BadInput(
          name, 0, "not a PNG, JPEG or HDR image: " + STBImage.stbi_failure_reason());
    }
    try {
      return new Bitmap(width[0], height[0], floats != null, decoded);
    } finally {
      STBImage.stbi_image_free(decoded);
    }
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** Whether it holds floats. */
  public boolean isLinear() {
    return linear;
  }

  public ByteBuffer pixels() {
    return pixels.duplicate().order(ByteOrder.nativeOrder());
  }

  private static Bitmap square(int side, IntBinaryOperator rgba) {
    ByteBuffer pixels = ByteBuffer.allocate(side * side * CHANNELS);
    IntStream.range(0, side * side)
        .forEach(i -> pixels.putInt(rgba.applyAsInt(i % side, i / side)));
    return new Bitmap(side, side, false, pixels.flip());
  }
}
