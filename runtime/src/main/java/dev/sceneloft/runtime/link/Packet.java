package dev.sceneloft.runtime.link;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.format.JsonReader;
import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One message: a JSON object, whose {@code type} says what it is, and any bytes after it. */
public final class Packet {
  private static final String TYPE = "type";

  private final Fields head;
  private final byte[] body;
  private byte @Nullable [] encoded;

  private Packet(Fields head, byte[] body) {
    this.head = head;
    this.body = body;
  }

  public static Packet of(String type, Fields head) {
    return of(type, head, new byte[0]);
  }

  public static Packet of(String type, Fields head, byte[] body) {
    return new Packet(head.with(TYPE, Value.of(type)), body);
  }

  public String type() {
    return requireNonNullElse(head.text(TYPE), "");
  }

  public Fields head() {
    return head;
  }

  /** Do not change it. */
  public byte[] body() {
    return body;
  }

  /** The objects in one of its lists, of which a missing one has none. */
  public List<Fields> list(String key) {
    return MalformedMessage.expectList(head.get(key), key).stream()
        .map(item -> MalformedMessage.expect(item, Fields.class, key))
        .toList();
  }

  /** The bytes of its frame. */
  public int size() {
    return Integer.BYTES + encode().length;
  }

  /** The length of the JSON, the JSON, and the body. It is made once, for any number of links. */
  byte[] encode() {
    byte[] bytes = encoded;
    if (bytes == null) {
      byte[] json = JsonWriter.inline(head).getBytes(UTF_8);
      bytes =
          ByteBuffer.allocate(Integer.BYTES + json.length + body.length)
              .putInt(json.length)
              .put(json)
              .put(body)
              .array();
      encoded = bytes;
    }
    return bytes;
  }

  static Packet decode(byte[] frame) {
    int length = frame.length < Integer.BYTES ? -1 : ByteBuffer.wrap(frame).getInt();
    if (length < 0 || length > frame.length - Integer.BYTES) {
      throw new MalformedMessage("its length does not fit");
    }
    try {
      Fields head =
          JsonReader.read(
              new ByteArrayInputStream(frame, Integer.BYTES, length),
              "",
              json -> json.object("a message", _ -> json.value()));
      return new Packet(head, Arrays.copyOfRange(frame, Integer.BYTES + length, frame.length));
    } catch (BadInput broken) {
      throw new MalformedMessage(broken.report().text());
    }
  }
}
