package dev.sceneloft.runtime.input;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.format.JsonReader;
import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.schema.Kind;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Recorded input: one JSON object for each frame in which something happened. */
public final class Replay {
  private static final List<String> KEYS =
      List.of(
          "frame",
          "down",
          "up",
          "mouse",
          "mouse_delta",
          "scroll",
          "sticks",
          "dt",
          "screen",
          "seed",
          "scene");
  private static final Kind NAMES = new Kind.ListOf(new Kind.Text());

  private static final List<String> HEAD_KEYS = List.of("seed", "scene");

  private final NavigableMap<Long, Fields> lines = new ConcurrentSkipListMap<>();
  private Fields head = Fields.EMPTY;
  private Input.@Nullable Point lastScreen;

  /** No input at all. */
  public Replay() {}

  /** An empty recording of a scene, whose path is empty if it has none. */
  public Replay(long seed, String scene) {
    head =
        Fields.of("seed", Value.of((double) seed))
            .with("scene", scene.isEmpty() ? null : Value.of(scene));
  }

  public static Replay read(Path path) {
    Replay replay = new Replay();
    JsonReader.readEach(path, path.toString(), replay::readLine);
    return replay;
  }

  public OptionalLong seed() {
    return head.has("seed") ? OptionalLong.of((long) head.number("seed", 0)) : OptionalLong.empty();
  }

  /** The scene that it was recorded in, or null. */
  public @Nullable String scene() {
    return head.text("scene");
  }

  /** The number of its last frame. */
  public long length() {
    return lines.isEmpty() ? 0 : lines.lastKey();
  }

  /** The size that the screen takes in a frame, or null if it stays. */
  public Input.@Nullable Point screen(long frame) {
    return point(lines.getOrDefault(frame, Fields.EMPTY).get("screen"));
  }

  /** The buttons that are still down at its end. */
  public Set<String> held() {
    Input controls = new Input();
    lines.keySet().forEach(frame -> controls.advance(input(frame)));
    return controls.held();
  }

  /** Adds a frame. One thread may do so while others read. */
  public void record(long frame, double dt, InputFrame controls, Input.Point screen) {
    boolean moved =
        controls.mouse() != null
            || (controls.mouseDelta() != null && !controls.mouseDelta().equals(Input.Point.ZERO));
    Fields.Builder sticks = new Fields.Builder();
    controls.sticks().forEach((side, tilt) -> sticks.add(side, requireNonNull(valueOf(tilt))));
    lines.put(
        frame,
        Fields.of("frame", Value.of((double) frame))
            .with("dt", Value.of(dt))
            .with(
                "down",
                controls.down().isEmpty() ? null : Value.texts(new TreeSet<>(controls.down())))
            .with("up", controls.up().isEmpty() ? null : Value.texts(new TreeSet<>(controls.up())))
            .with("mouse", valueOf(controls.mouse()))
            .with("mouse_delta", moved ? valueOf(controls.mouseDelta()) : null)
            .with("scroll", controls.scroll() == 0 ? null : Value.of(controls.scroll()))
            .with("sticks", controls.sticks().isEmpty() ? null : sticks.build())
            .with("screen", screen.equals(lastScreen) ? null : valueOf(screen)));
    lastScreen = screen;
  }

  public Replay copy() {
    Replay copy = new Replay();
    copy.head = head;
    copy.lines.putAll(lines);
    return copy;
  }

  public void write(OutputStream out) throws IOException {
    JsonWriter.writeLines(
        Stream.concat(Stream.of(head).filter(line -> !line.isEmpty()), lines.values().stream())
            .toList(),
        out);
  }

  private static @Nullable Value valueOf(Input.@Nullable Point point) {
    return point == null ? null : Value.list(List.of(Value.of(point.x()), Value.of(point.y())));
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
                  case "mouse", "mouse_delta", "screen" -> pair(json, key);
                  case "scene" -> json.value(key, new Kind.Text());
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
    head = head.merge(line.map((key, value) -> HEAD_KEYS.contains(key) ? value : null));
    if (!line.isEmpty() && HEAD_KEYS.containsAll(line.keys())) {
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
