package dev.sceneloft.runtime.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Limits;
import dev.sceneloft.runtime.schema.Codec;
import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Value;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Reads JSON as people type it, and turns every fault into a message with file and line. */
public final class JsonReader {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(200)
                  .maxDocumentLength(Limits.FILE_BYTES)
                  .build())
          .build();

  /** Jackson's remarks about its own settings mean nothing to someone who edits a scene. */
  private static final Pattern JACKSON_ADVICE =
      Pattern.compile(
          "(?s):? ?(\\(for \\w+ starting at|\\(start marker|enable `|, from `|\\n at \\[).*");

  private static final double EXACT_INTEGERS = 0x1p53;

  private final JsonParser parser;
  private final String file;

  private JsonReader(JsonParser parser, String file) {
    this.parser = parser;
    this.file = file;
  }

  /** Reads a file that holds one JSON value; {@code name} is what messages call it. */
  public static <T> T read(Path path, String name, Function<JsonReader, T> body) {
    try {
      if (Files.size(path) > Limits.FILE_BYTES) {
        throw new BadInput(name, 0, "the file is larger than the limit of 1 GiB");
      }
      try (InputStream in = Files.newInputStream(path)) {
        return read(in, name, body);
      }
    } catch (IOException e) {
      throw BadInput.of(name, "cannot be read", e);
    }
  }

  /** Reads a file that holds one object, of any keys. */
  public static Fields readObject(Path path, String name) {
    return read(path, name, json -> json.object("the file", _ -> json.value()));
  }

  /** Reads the start of a file's object, up to the first key that is not one of these. */
  static Fields readLeading(Path path, String name, Set<String> keys) {
    try (InputStream in = Files.newInputStream(path)) {
      return parse(
          in,
          name,
          json -> {
            Fields.Builder fields = new Fields.Builder();
            json.advance();
            for (String key = json.parser.nextName();
                key != null && keys.contains(key);
                key = json.parser.nextName()) {
              json.advance();
              fields.add(key, json.value());
            }
            return fields.build();
          });
    } catch (IOException e) {
      throw BadInput.of(name, "cannot be read", e);
    }
  }

  public static Fields parseObject(String text) {
    return read(
        new ByteArrayInputStream(text.getBytes(UTF_8)),
        "",
        json -> json.object("the text", _ -> json.value()));
  }

  public static <T> T read(InputStream in, String name, Function<JsonReader, T> body) {
    return parse(
        in,
        name,
        json -> {
          if (!json.advance()) {
            throw new BadInput(name, 1, "the file is empty");
          }
          T result = body.apply(json);
          if (json.advance()) {
            throw json.fault("more text follows the end of the JSON value");
          }
          return result;
        });
  }

  /** Reads a file of JSON values that follow one another. */
  public static void readEach(Path path, String name, Consumer<JsonReader> each) {
    try (InputStream in = Files.newInputStream(path)) {
      parse(
          in,
          name,
          json -> {
            while (json.advance()) {
              each.accept(json);
            }
            return json;
          });
    } catch (IOException e) {
      throw BadInput.of(name, "cannot be read", e);
    }
  }

  private static <T> T parse(InputStream in, String name, Function<JsonReader, T> body) {
    try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), in)) {
      try {
        return body.apply(new JsonReader(parser, name));
      } catch (JacksonException e) {
        throw new BadInput(name, parser.currentLocation().getLineNr(), explain(e));
      }
    } catch (JacksonException e) {
      throw new BadInput(name, 0, "cannot be read: " + e.getOriginalMessage());
    }
  }

  private static String explain(JacksonException e) {
    String cause = e.getOriginalMessage();
    if (cause.contains("comment") || cause.contains("character ('#'")) {
      return "comments are not allowed, because saving would lose them; put the text in a node's \"note\"";
    } else if (cause.contains("nesting depth")) {
      return "values are nested deeper than the limit of 200";
    } else if (cause.startsWith("Duplicate")) {
      return "duplicate key " + cause.substring(Math.max(0, cause.indexOf('"')));
    } else if (cause.startsWith("Non-standard token")) {
      return "a number must be finite, not " + cause.split("'", -1)[1];
    } else if (cause.contains("character escape")) {
      return "a path must use / between folders; in other text, write a backslash as \\\\";
    } else if (cause.contains("character ('<'")) {
      return "broken JSON: unexpected '<'; is a merge conflict still unresolved?";
    }
    return "broken JSON: " + JACKSON_ADVICE.matcher(cause).replaceFirst("");
  }

  private boolean advance() {
    return parser.nextToken() != null;
  }

  /** The line of the current token. */
  public int line() {
    return parser.currentTokenLocation().getLineNr();
  }

  public BadInput fault(String cause) {
    return faultAt(line(), cause);
  }

  public BadInput faultAt(int line, String cause) {
    return new BadInput(file, line, cause);
  }

  public boolean isNull() {
    return parser.currentToken() == JsonToken.VALUE_NULL;
  }

  /** Reads an object; {@code member} is called at each key's value and may return null to skip. */
  public Fields object(String what, Function<String, @Nullable Value> member) {
    expect(JsonToken.START_OBJECT, what, "an object");
    Fields.Builder fields = new Fields.Builder();
    for (String key = parser.nextName(); key != null; key = parser.nextName()) {
      parser.nextToken();
      Value value = member.apply(key);
      if (value != null) {
        fields.add(key, value);
      }
    }
    return fields.build();
  }

  /** Reads a list; {@code item} is called at each item. */
  public void list(String what, Runnable item) {
    expect(JsonToken.START_ARRAY, what, "a list");
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      item.run();
    }
  }

  /** Reads any value. */
  public Value value() {
    return switch (requireNonNull(parser.currentToken())) {
      case START_OBJECT -> object("", _ -> value());
      case START_ARRAY -> {
        List<Value> items = new ArrayList<>(3);
        list("", () -> items.add(value()));
        yield Value.list(items);
      }
      case VALUE_STRING -> Value.of(parser.getString());
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> {
        double number = parser.getDoubleValue();
        if (!Double.isFinite(number)) {
          throw fault("a number must be finite, and " + parser.getString() + " is too large");
        }
        boolean loses =
            Math.abs(number) >= EXACT_INTEGERS
                && parser.currentToken() == JsonToken.VALUE_NUMBER_INT
                && !BigDecimal.valueOf(number).toBigInteger().equals(parser.getBigIntegerValue());
        yield loses ? new Value.Digits(parser.getString()) : Value.of(number);
      }
      case VALUE_TRUE, VALUE_FALSE -> Value.of(parser.getBooleanValue());
      default -> Value.Null.NULL;
    };
  }

  /**
   * Reads a value that must be of one kind. An error names the path below {@code key} to the fault.
   */
  public Value value(String key, Kind kind) {
    if (kind instanceof Kind.Struct(Descriptor members)
        && parser.currentToken() == JsonToken.START_OBJECT) {
      return object(
          key,
          name -> {
            Field field = members.field(name);
            return field == null ? value() : value(key + "." + name, field.kind());
          });
    }
    // Plain texts, such as tags, are read whole: a large scene has many, and their path says
    // little.
    if (kind instanceof Kind.ListOf(Kind item)
        && !(item.element() instanceof Kind.Text)
        && parser.currentToken() == JsonToken.START_ARRAY) {
      List<Value> items = new ArrayList<>();
      list(key, () -> items.add(value(key + "[" + (items.size() + 1) + "]", item)));
      return Value.list(items);
    }
    int line = line();
    Value found = value();
    if (kind instanceof Kind.Data(Codec codec) && found instanceof Fields json) {
      try {
        return codec.decode(json);
      } catch (IllegalArgumentException | BadInput e) {
        throw new BadInput(file, line, "\"" + key + "\" is not valid: " + e.getMessage());
      }
    }
    Value accepted = kind.accept(found);
    if (accepted == null) {
      throw new BadInput(file, line, wrongType("\"" + key + "\"", kind.expected(), found));
    }
    return accepted;
  }

  /** Reads the value of a key, checking it if the descriptor knows the key. */
  public Value member(String key, @Nullable Descriptor descriptor) {
    Field field = descriptor == null ? null : descriptor.field(key);
    return field == null ? value() : value(key, field.kind());
  }

  /** Reads the {@code format} key, and refuses a file from a later Sceneloft. */
  Value format(int newest) {
    Value format = value("format", new Kind.Scalar());
    double number = ((Value.Num) format).value();
    if (number > newest) {
      throw fault(
          "format "
              + Numbers.text(number)
              + " is newer than this Sceneloft reads (format "
              + newest
              + "); update Sceneloft to open it");
    } else if (number < 1 || number != Math.rint(number)) {
      throw fault("there is no format " + Numbers.text(number));
    }
    return format;
  }

  /** Passes over a file's object and reads only one of its keys. */
  Fields only(String wanted, Supplier<Value> read) {
    return object(
        "the file",
        key -> {
          if (key.equals(wanted)) {
            return read.get();
          }
          parser.skipChildren();
          return null;
        });
  }

  private void expect(JsonToken token, String what, String expected) {
    if (parser.currentToken() != token) {
      int line = line();
      throw new BadInput(file, line, wrongType(what, expected, value()));
    }
  }

  private static String wrongType(String what, String expected, Value found) {
    return what + " must be " + expected + ", not " + JsonWriter.brief(found);
  }
}
