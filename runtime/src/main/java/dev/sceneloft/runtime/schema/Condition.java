package dev.sceneloft.runtime.schema;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import java.util.List;

/** A test of one field's value, as {@link ShowIf} declares it. */
public record Condition(Field field, List<String> values, boolean negated) {
  boolean holds(Fields stored) {
    return values.contains(spelling(field.in(stored))) != negated;
  }

  private static String spelling(Value value) {
    return switch (value) {
      case Value.Text(String text) -> text;
      case Value.Bool(boolean flag) -> String.valueOf(flag);
      case Value.Num(double number) -> Numbers.text(number);
      case Ref ref when !ref.isWired() -> "";
      case Value.Seq list when list.items().isEmpty() -> "";
      default -> "set";
    };
  }
}
