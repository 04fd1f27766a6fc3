package dev.sceneloft.runtime.value;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable JSON-like value. Vectors and node references are kinds of their own. */
public sealed interface Value
    permits Value.Null,
        Value.Bool,
        Value.Num,
        Value.Digits,
        Value.Text,
        Value.Seq,
        Vec3,
        Ref,
        Fields,
        Embedded {

  /** JSON's null. In an override it drops the key that it stands for. */
  enum Null implements Value {
    NULL
  }

  /** True or false. */
  record Bool(boolean value) implements Value {}

  /** A finite double. */
  record Num(double value) implements Value {
    public Num {
      // Minus zero would differ from zero in comparisons and in saved files.
      value += 0.0;
    }
  }

  /**
   * A whole number too long for a double, such as another tool's id. It is saved as it was read.
   */
  record Digits(String value) implements Value {}

  /** A string. */
  record Text(String value) implements Value {}

  /** A list. Build one with {@link Value#list}, which keeps three numbers a {@link Vec3}. */
  record Seq(List<Value> items) implements Value {
    public static final Seq EMPTY = new Seq(List.of());
  }

  static Value of(boolean value) {
    return new Bool(value);
  }

  static Value of(double value) {
    return new Num(value);
  }

  static Value of(String value) {
    return new Text(value);
  }

  /** A list in its one canonical form: files cannot tell three numbers from a vector. */
  static Value list(List<? extends Value> items) {
    if (items.size() == 3
        && items.get(0) instanceof Num x
        && items.get(1) instanceof Num y
        && items.get(2) instanceof Num z) {
      return new Vec3(x.value(), y.value(), z.value());
    }
    return new Seq(List.copyOf(items));
  }

  static Value texts(Collection<String> texts) {
    return list(texts.stream().map(Value::of).toList());
  }

  /** The items of a list in either form, or null for any other value. */
  static @Nullable List<Value> itemsOf(@Nullable Value value) {
    return switch (value) {
      case Seq seq -> seq.items();
      case Vec3 v -> List.of(of(v.x()), of(v.y()), of(v.z()));
      case null, default -> null;
    };
  }

  /** The strings in a list; none for any other value. */
  static List<String> textsOf(@Nullable Value value) {
    if (!(value instanceof Seq seq)) {
      return List.of();
    }
    return seq.items().stream()
        .filter(Text.class::isInstance)
        .map(item -> ((Text) item).value())
        .toList();
  }
}
