package dev.sceneloft.runtime.geometry;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Vec3;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.InflaterInputStream;

/** Reads the geometry files of format 1, which a save migrates. */
public final class BinaryGeometry {
  public static final String MESH_SUFFIX = ".mapmesh";
  public static final String TERRAIN_SUFFIX = ".terrain";

  /** The letters SLGE, which each file starts with. */
  private static final int MAGIC = 0x534c4745;

  private BinaryGeometry() {}

  public static boolean isNamedBy(String path) {
    return path.endsWith(MESH_SUFFIX) || path.endsWith(TERRAIN_SUFFIX);
  }

  public static GeometryData read(byte[] file, String path) {
    try (DataInputStream head = new DataInputStream(new ByteArrayInputStream(file))) {
      if (head.readInt() != MAGIC || head.readInt() != 1) {
        throw new BadInput(path, 0, "not a geometry file");
      }
      try (DataInputStream in =
          new DataInputStream(new BufferedInputStream(new InflaterInputStream(head)))) {
        GeometryData data = path.endsWith(MESH_SUFFIX) ? mesh(in) : terrain(in);
        // Reading to the end is what checks the checksum.
        if (in.read() >= 0) {
          throw new IOException("more follows its end");
        }
        return data;
      }
    } catch (IOException | IllegalArgumentException failure) {
      throw new BadInput(
          path,
          0,
          "the geometry file is damaged: "
              + requireNonNullElse(failure.getMessage(), "it is cut short"));
    }
  }

  private static Blockout mesh(DataInputStream in) throws IOException {
    List<Vec3> vertices = new ArrayList<>();
    for (int left = count(in, Blockout.MAX_PARTS); left > 0; left--) {
      vertices.add(new Vec3(in.readDouble(), in.readDouble(), in.readDouble()));
    }
    List<Face> faces = new ArrayList<>();
    int total = 0;
    for (int left = count(in, Blockout.MAX_PARTS); left > 0; left--) {
      int material = in.readInt();
      List<Integer> corners = new ArrayList<>();
      for (int more = count(in, Math.min(Blockout.MAX_CORNERS, 10 * Blockout.MAX_PARTS - total));
          more > 0;
          more--, total++) {
        corners.add(in.readInt());
      }
      faces.add(new Face(corners, material));
    }
    return new Blockout(vertices, faces);
  }

  private static int count(DataInputStream in, int max) throws IOException {
    int count = in.readInt();
    if (count < 0 || count > max) {
      throw new IOException("it is larger than the limit");
    }
    return count;
  }

  private static Heightfield terrain(DataInputStream in) throws IOException {
    int size = in.readInt();
    if (size != Heightfield.fit(size)) {
      throw new IOException("its size is not one that a terrain can have");
    }
    byte[] all = new byte[2 * Integer.BYTES * size * size];
    in.readFully(all);
    ByteBuffer rows = ByteBuffer.wrap(all);
    return Heightfield.of(
        size,
        (x, z) -> rows.getFloat(Integer.BYTES * (2 * z * size + x)),
        (x, z) -> rows.getInt(Integer.BYTES * ((2 * z + 1) * size + x)));
  }
}
