package dev.sceneloft.runtime.format;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.Set;

/**
 * The JSON file of a {@link SideFileCodec}. Its header is written once, and kept by each save. It
 * lets a merge tell whether two files hold versions of the same data, and what they both began as.
 */
public record SideFile(Fields header, Embedded data) {
  /** The id path of the node that the file was made for. */
  public static final String NODE = "node";

  /** What the data began as: the path of a format 1 file, or "" for no data. Absent if unknown. */
  public static final String FROM = "from";

  private static final String FORMAT_KEY = "format";
  private static final int FORMAT = 2;

  public SideFile(Embedded data) {
    this(Fields.EMPTY, data);
  }

  public byte[] bytes() {
    return JsonWriter.bytes(out ->
        JsonWriter.write(
            Fields.of(FORMAT_KEY, Value.of(FORMAT)).overlay(header).overlay(data.toJson()), out));
  }

  /** Reads no further than the header, because the data is large. */
  public static Fields readHeader(Path file, String name) {
    return headerIn(JsonReader.readLeading(file, name, Set.of(FORMAT_KEY, NODE, FROM)));
  }

  static SideFile read(SideFileCodec codec, byte[] content, String name) {
    return JsonReader.read(
        new ByteArrayInputStream(content), name, json -> decode(codec, json, name));
  }

  static SideFile read(SideFileCodec codec, Path file, String name) {
    return JsonReader.read(file, name, json -> decode(codec, json, name));
  }

  private static Fields headerIn(Fields json) {
    return Fields.EMPTY.with(NODE, json.get(NODE)).with(FROM, json.get(FROM));
  }

  private static SideFile decode(SideFileCodec codec, JsonReader json, String name) {
    Fields all =
        json.object(
            "a " + codec.kind(),
            key -> key.equals(FORMAT_KEY) ? json.format(FORMAT) : json.value());
    try {
      return new SideFile(
          headerIn(all), codec.decode(all.without(FORMAT_KEY).without(NODE).without(FROM)));
    } catch (IllegalArgumentException e) {
      throw new BadInput(name, 0, "the " + codec.kind() + " is not valid: " + e.getMessage());
    }
  }
}
