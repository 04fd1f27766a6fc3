package dev.sceneloft.runtime.input;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.format.JsonReader;
import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Recorded input: one JSON object for each frame in which something happened. */
public final class Replay {
  private static final List<String> KEYS =
      List.of("frame", "down", "up", "mouse", "mouse_delta", "scroll", "sticks", "dt", "seed");
  private static final Kind NAMES = new Kind.ListOf(new Kind.Words());

  private final Map<Long, Fields> lines = new HashMap<>();
  private OptionalLong seed = OptionalLong.empty();

  /** No input at all. */
  public Replay() {}

  public static Replay read(Path path) {
    Replay replay = new Replay();
    JsonReader.readEach(path, path.toString(), replay::readLine);
    return replay;
  }

  public OptionalLong seed() {
    return seed;
  }

  /** The recorded length of a frame, counted from 1. */
  public double dt(long frame, double otherwise) {
    return lines.getOrDefault(frame, Fields.EMPTY).number("dt", otherwise);
  }

  public InputFrame input(long frame) {
    Fields line = lines.get(frame);
    if (line == null) {
      return InputFrame.IDLE;
    }
    Map<String, Input.Point> sticks = new HashMap<>();
    line.fields("sticks").forEach((side, tilt) -> sticks.put(side, requireNonNull(point(tilt))));
    return new InputFrame(
        Set.copyOf(line.texts("down")),
        Set.copyOf(line.texts("up")),
        point(line.get("mouse")),
        point(line.get("mouse_delta")),
        line.number("scroll", 0),
        sticks);
  }

  private void readLine(JsonReader json) {
    int at = json.line();
    Fields line =
        json.object(
            "a line of input",
            key ->
                switch (key) {
                  case "frame", "seed", "scroll", "dt" -> json.value(key, new Kind.Scalar());
                  case "down", "up" -> buttons(json, key);
                  case "mouse", "mouse_delta" -> pair(json, key);
                  case "sticks" ->
                      json.object(
                          "\"sticks\"",
                          side -> {
                            if (!side.equals("left") && !side.equals("right")) {
                              throw json.fault(
                                  BadInput.unknown("stick", side, List.of("left", "right"))
                                      .report()
                                      .text());
                            }
                            return pair(json, side);
                          });
                  default -> throw json.fault(BadInput.unknown("key", key, KEYS).report().text());
                });
    if (line.has("seed")) {
      seed = OptionalLong.of((long) line.number("seed", 0));
    }
    if (line.has("seed") && line.size() == 1) {
      return;
    }
    double frame = line.number("frame", 0);
    if (frame < 1 || frame != Math.rint(frame)) {
      throw json.faultAt(at, "\"frame\" must be a whole number from 1");
    }
    if (line.number("dt", 0) < 0) {
      throw json.faultAt(at, "\"dt\" must not be negative");
    }
    lines.merge((long) frame, line, Replay::combine);
  }

  /** Two lines for one frame add up their buttons. */
  private static Fields combine(Fields first, Fields second) {
    Fields both = first.merge(second);
    for (String key : List.of("down", "up")) {
      both =
          both.with(
              key,
              Value.texts(
                  Stream.concat(first.texts(key).stream(), second.texts(key).stream()).toList()));
    }
    return both;
  }

  private static Value buttons(JsonReader json, String key) {
    List<String> names = Value.textsOf(json.value(key, NAMES));
    try {
      return Value.texts(names.stream().map(Buttons::require).toList());
    } catch (BadInput unknown) {
      throw json.fault(unknown.report().text());
    }
  }

  private static Value pair(JsonReader json, String key) {
    Value value = json.value();
    if (point(value) == null) {
      throw json.fault(
          "\"" + key + "\" must be two numbers [x, y], not " + JsonWriter.brief(value));
    }
    return value;
  }

  private static Input.@Nullable Point point(@Nullable Value value) {
    return value instanceof Value.Seq(List<Value> items)
            && items.size() == 2
            && items.get(0) instanceof Value.Num x
            && items.get(1) instanceof Value.Num y
        ? new Input.Point(x.value(), y.value())
        : null;
  }
}
