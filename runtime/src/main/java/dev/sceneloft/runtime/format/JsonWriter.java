package dev.sceneloft.runtime.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.List;
import tools.jackson.core.io.JsonStringEncoder;

/** Writes canonical JSON: one property a line, with vectors, references and plain lists inline. */
public final class JsonWriter {
  /** Where a value in a message is cut short. */
  public static final int BRIEF_LENGTH = 60;

  private static final int FLUSH_AT = 1 << 15;

  private final StringBuilder text = new StringBuilder();
  private final OutputStream out;

  private JsonWriter(OutputStream out) {
    this.out = out;
  }

  /** Writes a whole file, in UTF-8 with LF line ends. */
  public static void write(Value value, OutputStream out) throws IOException {
    JsonWriter writer = new JsonWriter(out);
    writer.block(value, 0, false);
    writer.text.append('\n');
    writer.flush();
  }

  /** Writes each value on a line of its own. */
  public static void writeLines(Iterable<? extends Value> values, OutputStream out)
      throws IOException {
    JsonWriter writer = new JsonWriter(out);
    for (Value value : values) {
      writer.line(value);
      writer.newLine(0);
    }
    writer.flush();
  }

  static byte[] bytes(AtomicFile.Content content) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      content.writeTo(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  /** A value on one line. */
  public static String inline(Value value) {
    JsonWriter writer = new JsonWriter(OutputStream.nullOutputStream());
    writer.line(value);
    return writer.text.toString();
  }

  /** A value on one line, cut short for a message. */
  public static String brief(Value value) {
    String whole = value instanceof Embedded data ? data.summary() : inline(value);
    return whole.length() <= BRIEF_LENGTH ? whole : whole.substring(0, BRIEF_LENGTH) + "...";
  }

  /** {@code inBulk}: within embedded data, where each item of a list has a line of its own. */
  private void block(Value value, int depth, boolean inBulk) throws IOException {
    if (value instanceof Fields fields && !fields.isEmpty()) {
      for (int i = 0; i < fields.size(); i++) {
        text.append(i == 0 ? '{' : ',');
        newLine(depth + 1);
        key(fields.key(i));
        block(fields.value(i), depth + 1, inBulk);
      }
      newLine(depth);
      text.append('}');
    } else if (value instanceof Value.Seq(List<Value> items)
        && !items.isEmpty()
        && (inBulk || items.getFirst() instanceof Fields || items.getFirst() instanceof Ref)) {
      for (int i = 0; i < items.size(); i++) {
        text.append(i == 0 ? '[' : ',');
        newLine(depth + 1);
        if (inBulk) {
          line(items.get(i));
        } else {
          block(items.get(i), depth + 1, false);
        }
      }
      newLine(depth);
      text.append(']');
    } else if (value instanceof Embedded data) {
      block(data.toJson(), depth, true);
    } else {
      line(value);
    }
  }

  private void line(Value value) {
    switch (value) {
      case Value.Null _ -> text.append("null");
      case Value.Bool bool -> text.append(bool.value());
      case Value.Num num -> text.append(Numbers.text(num.value()));
      case Value.Digits digits -> text.append(digits.value());
      case Value.Text string -> quote(string.value());
      case Ref ref -> line(ref.toFields());
      case Embedded data -> line(data.toJson());
      case Vec3 _, Value.Seq _ -> {
        List<Value> items = requireNonNull(Value.itemsOf(value));
        text.append('[');
        for (int i = 0; i < items.size(); i++) {
          text.append(i == 0 ? "" : ", ");
          line(items.get(i));
        }
        text.append(']');
      }
      case Fields fields -> {
        text.append('{');
        for (int i = 0; i < fields.size(); i++) {
          text.append(i == 0 ? "" : ", ");
          key(fields.key(i));
          line(fields.value(i));
        }
        text.append('}');
      }
    }
  }

  private void key(String key) {
    quote(key);
    text.append(": ");
  }

  private void quote(String string) {
    text.append('"');
    int start = text.length();
    JsonStringEncoder.getInstance().quoteAsString(string, text);
    for (int i = start; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      // Half of a surrogate pair has no UTF-8 form.
      if (Character.isBmpCodePoint(text.codePointAt(i)) && Character.isSurrogate(text.charAt(i))) {
        text.replace(i, i + 1, "\\u" + HexFormat.of().toHexDigits(text.charAt(i)));
      }
    }
    text.append('"');
  }

  private void newLine(int depth) throws IOException {
    if (text.length() > FLUSH_AT) {
      flush();
    }
    text.append('\n').repeat(' ', 2 * depth);
  }

  private void flush() throws IOException {
    out.write(text.toString().getBytes(UTF_8));
    text.setLength(0);
  }
}
