package dev.sceneloft.runtime.importer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneloft.runtime.problem.BadInput;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Restates what glTF allows and Assimp gets wrong. It copies weights, texture places and keys that
 * are packed into bytes or shorts as if they were floats, it crashes on a skin that leaves its bind
 * matrices to their default, and it confuses nodes of one name.
 */
final class PlainGltf {
  private static final int FLOAT = 5126;
  private static final int GLB_MAGIC = 0x46546c67;
  private static final int GLB_JSON_AT = 20;
  private static final Pattern READ_AS_FLOATS =
      Pattern.compile("POSITION|NORMAL|TANGENT|(TEXCOORD|WEIGHTS)_\\d+");
  private static final JsonMapper JSON = new JsonMapper();

  private final ObjectNode gltf;
  private final ByteBuffer chunks;
  private final Function<String, byte[]> files;
  private final Map<Integer, ByteBuffer> buffers = new HashMap<>();

  private PlainGltf(ObjectNode gltf, ByteBuffer chunks, Function<String, byte[]> files) {
    this.gltf = gltf;
    this.chunks = chunks;
    this.files = files;
  }

  /** {@code files} reads a buffer by its URI. What makes no sense is left for Assimp to name. */
  static byte[] apply(byte[] file, TwinNames names, Function<String, byte[]> files) {
    try {
      ByteBuffer whole = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
      boolean binary = whole.getInt(0) == GLB_MAGIC;
      int start = binary ? GLB_JSON_AT : 0;
      int end = binary ? start + whole.getInt(12) : file.length;
      ByteBuffer chunks = whole.slice(end, file.length - end);
      if (!(JSON.readTree(file, start, end - start) instanceof ObjectNode gltf)
          || !new PlainGltf(gltf, chunks, files).restate(names)) {
        return file;
      }
      byte[] text = JSON.writeValueAsBytes(gltf);
      return binary ? glb(text, chunks) : text;
    } catch (JacksonException | IndexOutOfBoundsException _) {
      return file;
    }
  }

  private static byte[] glb(byte[] text, ByteBuffer chunks) {
    int padding = -text.length & 3;
    int length = GLB_JSON_AT + text.length + padding + chunks.remaining();
    byte[] file = new byte[length];
    ByteBuffer.wrap(file)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(GLB_MAGIC)
        .putInt(2)
        .putInt(length)
        .putInt(text.length + padding)
        .put("JSON".getBytes(UTF_8))
        .put(text)
        .put(" ".repeat(padding).getBytes(UTF_8))
        .put(chunks);
    return file;
  }

  private boolean restate(TwinNames names) {
    List<JsonNode> unbound =
        gltf.path("skins")
            .valueStream()
            .filter(skin -> skin.isObject() && !skin.has("inverseBindMatrices"))
            .toList();
    unbound.forEach(skin -> bind((ObjectNode) skin));
    List<JsonNode> packed =
        Stream.concat(
                gltf.path("meshes").findValues("attributes").stream()
                    .flatMap(JsonNode::propertyStream)
                    .filter(attribute -> READ_AS_FLOATS.matcher(attribute.getKey()).matches())
                    .map(Map.Entry::getValue),
                gltf.path("animations").findValues("output").stream())
            .map(index -> index.asInt(-1))
            .distinct()
            .map(gltf.path("accessors")::path)
            .filter(accessor -> accessor.path("componentType").asInt(FLOAT) != FLOAT)
            .toList();
    packed.forEach(accessor -> widen((ObjectNode) accessor));
    return names.renameIn(gltf) || !packed.isEmpty() || !unbound.isEmpty();
  }

  private void bind(ObjectNode skin) {
    int joints = skin.path("joints").size();
    float[] identities = new float[16 * joints];
    IntStream.range(0, joints).forEach(joint -> new Matrix4f().get(identities, 16 * joint));
    skin.put("inverseBindMatrices", gltf.path("accessors").size());
    store(
        gltf.withArrayProperty("accessors").addObject().put("type", "MAT4").put("count", joints),
        identities);
  }

  private void widen(ObjectNode accessor) {
    JsonNode view = gltf.path("bufferViews").path(accessor.path("bufferView").asInt(-1));
    if (view.isMissingNode() || accessor.has("sparse") || view.has("extensions")) {
      throw new BadInput(
          "its numbers are both packed and compressed; export it without one of the two");
    }
    // The types go signed byte, byte, signed short, short.
    int type = accessor.path("componentType").asInt() - 5120;
    int size = type < 2 ? 1 : 2;
    float most =
        accessor.path("normalized").asBoolean(false) ? (1 << (8 * size - 1 + type % 2)) - 1 : 0;
    String shape = accessor.path("type").asString();
    int width = shape.startsWith("VEC") ? shape.charAt(3) - '0' : 1;
    int count = accessor.path("count").asInt();
    int stride = view.path("byteStride").asInt(width * size);
    int start = view.path("byteOffset").asInt(0) + accessor.path("byteOffset").asInt(0);
    ByteBuffer source = buffers.computeIfAbsent(view.path("buffer").asInt(), this::buffer);
    if (type < 0 || type > 3 || count < 0 || (long) count * width * size > source.limit()) {
      throw new BadInput("an accessor does not fit its buffer");
    }
    float[] numbers = new float[count * width];
    for (int i = 0; i < count * width; i++) {
      int at = start + i / width * stride + i % width * size;
      int signed = size == 1 ? source.get(at) : source.getShort(at);
      int number = type % 2 == 0 ? signed : signed & ((1 << (8 * size)) - 1);
      numbers[i] = most == 0 ? number : Math.max(-1, number / most);
    }
    store(accessor, numbers);
  }

  /** Points an accessor at a new buffer. */
  private void store(ObjectNode accessor, float[] numbers) {
    byte[] floats = new byte[numbers.length * Float.BYTES];
    ByteBuffer.wrap(floats).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().put(numbers);
    accessor
        .remove(List.of("normalized", "byteOffset", "min", "max"))
        .put("componentType", FLOAT)
        .put("bufferView", gltf.path("bufferViews").size());
    gltf.withArrayProperty("bufferViews")
        .addObject()
        .put("buffer", gltf.path("buffers").size())
        .put("byteLength", floats.length);
    gltf.withArrayProperty("buffers")
        .addObject()
        .put("byteLength", floats.length)
        .put(
            "uri",
            "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(floats));
  }

  private ByteBuffer buffer(int index) {
    String uri = gltf.path("buffers").path(index).path("uri").asString("");
    ByteBuffer bytes =
        uri.isEmpty()
            ? chunks.slice(8, chunks.limit() - 8)
            : ByteBuffer.wrap(
                uri.startsWith("data:")
                    ? Base64.getDecoder().decode(uri.substring(uri.indexOf(',') + 1))
                    : files.apply(uri));
    return bytes.order(ByteOrder.LITTLE_ENDIAN);
  }
}
