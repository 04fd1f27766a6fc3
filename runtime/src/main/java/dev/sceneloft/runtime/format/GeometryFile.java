package dev.sceneloft.runtime.format;

import dev.sceneloft.runtime.geometry.BinaryGeometry;
import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.geometry.Sculpt;
import dev.sceneloft.runtime.geometry.TerrainCodec;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;

/** Reads and writes the files that hold geometry. */
public final class GeometryFile {
  private static final String FORMAT_KEY = "format";
  private static final int FORMAT = 2;

  private GeometryFile() {}

  /** A terrain file or, by its path's ending, a file of format 1. */
  public static Sculpt read(byte[] content, String path) {
    return BinaryGeometry.isNamedBy(path)
        ? BinaryGeometry.read(content, path)
        : JsonReader.read(new ByteArrayInputStream(content), path, json -> terrain(json, path));
  }

  /** {@code name} is what messages call it. */
  public static Heightfield readTerrain(Path file, String name) {
    return JsonReader.read(file, name, json -> terrain(json, name));
  }

  private static Heightfield terrain(JsonReader json, String name) {
    Fields terrain =
        json.object(
            "a terrain", key -> key.equals(FORMAT_KEY) ? json.format(FORMAT) : json.value());
    try {
      return new TerrainCodec().decode(terrain.without(FORMAT_KEY));
    } catch (IllegalArgumentException e) {
      throw new BadInput(name, 0, "the terrain is not valid: " + e.getMessage());
    }
  }

  /** Lines that never change part the chunks' samples, so git's own merge can join two edits. */
  public static byte[] bytes(Heightfield terrain) {
    return JsonWriter.bytes(out ->
        JsonWriter.write(Fields.of(FORMAT_KEY, Value.of(FORMAT)).overlay(terrain.toJson()), out));
  }
}
