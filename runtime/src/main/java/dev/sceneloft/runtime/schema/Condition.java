package dev.sceneloft.runtime.schema;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Numbers;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import java.util.List;

/** A test that one of some fields must pass, as {@link ShowIf} declares it. */
public record Condition(List<Field> fields, List<String> values, boolean negated) {
  boolean holds(Fields stored) {
    return fields.stream()
        .anyMatch(field -> values.contains(spelling(field.in(stored))) != negated);
  }

  private static String spelling(Value value) {
    return switch (value) {
      case Value.Text(String text) -> text;
      case Value.Bool(boolean flag) -> String.valueOf(flag);
      case Value.Num(double number) -> Numbers.text(number);
      case Vec3 vector when vector.equals(Vec3.ZERO) -> "0";
      case Ref ref when !ref.isWired() -> "";
      case Value.Seq list when list.items().isEmpty() -> "";
      default -> "set";
    };
  }
}
