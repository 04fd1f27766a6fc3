package dev.sceneloft.runtime.geometry;

import dev.sceneloft.runtime.value.Value;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.function.IntUnaryOperator;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The samples that one chunk stores in a file. As text they are Base64 of a zlib stream: row by
 * row, a float for the height and 32 bits for the paint.
 */
final class ChunkSamples {
  private static final int SAMPLE_BYTES = Float.BYTES + Integer.BYTES;

  final Chunk.Area area;
  private final ByteBuffer bytes;

  /** It throws {@code IllegalArgumentException} for text that is not valid. */
  ChunkSamples(@Nullable Value text, Chunk.Area area) {
    this.area = area;
    int length = lengthOf(area);
    try (InputStream in =
        new InflaterInputStream(
            new ByteArrayInputStream(
                Base64.getDecoder()
                    .decode(text instanceof Value.Text(String coded) ? coded : "")))) {
      // Asking for more reaches the end, which is what checks the checksum.
      bytes = ByteBuffer.wrap(in.readNBytes(length + 1));
      if (bytes.capacity() != length) {
        throw new IOException("wrong length");
      }
    } catch (IOException | IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "the samples of the chunk at ["
              + area.fromX() / Chunk.CELLS
              + ", "
              + area.fromZ() / Chunk.CELLS
              + "] are damaged",
          e);
    }
  }

  /** Each sample belongs to one chunk. Those on the terrain's far edges go with the last. */
  static Chunk.Area areaOf(int column, int row, int size) {
    IntUnaryOperator end =
        start -> start + Chunk.CELLS == size - 1 ? size - 1 : start + Chunk.CELLS - 1;
    return new Chunk.Area(
        column * Chunk.CELLS,
        row * Chunk.CELLS,
        end.applyAsInt(column * Chunk.CELLS),
        end.applyAsInt(row * Chunk.CELLS));
  }

  static String encode(Chunk chunk, Chunk.Area area) {
    ByteBuffer samples = ByteBuffer.allocate(lengthOf(area));
    for (int z = area.fromZ(); z <= area.toZ(); z++) {
      for (int x = area.fromX(); x <= area.toX(); x++) {
        samples.putFloat(chunk.height(x, z)).putInt(chunk.paint(x, z));
      }
    }
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        OutputStream out = new DeflaterOutputStream(packed, deflater)) {
      out.write(samples.array());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Base64.getEncoder().encodeToString(packed.toByteArray());
  }

  float height(int x, int z) {
    return bytes.getFloat(offsetOf(x, z));
  }

  int paint(int x, int z) {
    return bytes.getInt(offsetOf(x, z) + Float.BYTES);
  }

  private int offsetOf(int x, int z) {
    return SAMPLE_BYTES * ((z - area.fromZ()) * (area.toX() - area.fromX() + 1) + x - area.fromX());
  }

  private static int lengthOf(Chunk.Area area) {
    return SAMPLE_BYTES * (area.toX() - area.fromX() + 1) * (area.toZ() - area.fromZ() + 1);
  }
}
