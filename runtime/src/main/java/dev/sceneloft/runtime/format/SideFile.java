package dev.sceneloft.runtime.format;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;

/** Reads and writes the JSON files of a {@link SideFileCodec}. */
public final class SideFile {
  private static final String FORMAT_KEY = "format";
  private static final int FORMAT = 2;

  private SideFile() {}

  public static byte[] bytes(Embedded data) {
    return JsonWriter.bytes(out ->
        JsonWriter.write(Fields.of(FORMAT_KEY, Value.of(FORMAT)).overlay(data.toJson()), out));
  }

  static Embedded read(SideFileCodec codec, byte[] content, String name) {
    return JsonReader.read(
        new ByteArrayInputStream(content), name, json -> decode(codec, json, name));
  }

  static Embedded read(SideFileCodec codec, Path file, String name) {
    return JsonReader.read(file, name, json -> decode(codec, json, name));
  }

  private static Embedded decode(SideFileCodec codec, JsonReader json, String name) {
    Fields data =
        json.object(
            "a " + codec.kind(),
            key -> key.equals(FORMAT_KEY) ? json.format(FORMAT) : json.value());
    try {
      return codec.decode(data.without(FORMAT_KEY));
    } catch (IllegalArgumentException e) {
      throw new BadInput(name, 0, "the " + codec.kind() + " is not valid: " + e.getMessage());
    }
  }
}
