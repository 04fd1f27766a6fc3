package dev.sceneloft.workspace.text;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A value on one short line, with each wire as the name of its target. */
public final class ValueText {

  private ValueText() {}

  public static String of(Value value) {
    return switch (value) {
      case Ref ref ->
          ref.isWired()
              ? of(Value.of(requireNonNullElse(ref.name(), String.valueOf(ref.node()))))
              : "none";
      case Fields record ->
          join("(", record.keys(), key -> key + " " + of(requireNonNull(record.get(key))), ")");
      case Value.Seq(List<Value> items) -> join("[", items, ValueText::of, "]");
      default -> JsonWriter.brief(value);
    };
  }

  /** {@code absent} is what null is called. */
  public static String of(@Nullable Value value, String absent) {
    return value == null ? absent : of(value);
  }

  /** Whole items while there is room, then a count of the rest. */
  static <T> String join(String open, List<T> items, Function<T, String> text, String close) {
    StringBuilder line = new StringBuilder(open);
    for (int i = 0; i < items.size(); i++) {
      line.append(i == 0 ? "" : ", ");
      if (line.length() > JsonWriter.BRIEF_LENGTH) {
        return line + "and " + (items.size() - i) + " more" + close;
      }
      line.append(text.apply(items.get(i)));
    }
    return line + close;
  }
}
