package dev.sceneloft.runtime.geometry;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes geometry's JSON apart. Each method throws {@code IllegalArgumentException} for a misfit.
 */
final class GeometryJson {
  private GeometryJson() {}

  static List<Value> list(@Nullable Value value, String what) {
    List<Value> items = Value.itemsOf(value);
    if (items == null) {
      throw new IllegalArgumentException(what + " must be a list");
    }
    return items;
  }

  static int whole(@Nullable Value value, String what) {
    if (value instanceof Value.Num(double number) && number >= 0 && number == (int) number) {
      return (int) number;
    }
    throw new IllegalArgumentException(what + " must be a whole number, from 0");
  }

  /** A key that is not read would be lost by the next save. */
  static Fields object(Value value, String what, String... keys) {
    if (value instanceof Fields fields && List.of(keys).containsAll(fields.keys())) {
      return fields;
    }
    throw new IllegalArgumentException(
        what + " must be an object with only the keys " + String.join(", ", keys));
  }
}
