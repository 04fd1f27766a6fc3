package dev.sceneloft.runtime.schema;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The kinds of field. Code that walks a descriptor switches on these, never on names. */
public sealed interface Kind {

  /** A number; with {@code integer}, a whole one. */
  record Scalar(double min, double max, String unit, boolean integer) implements Kind {
    public Scalar(double min, double max, String unit) {
      this(min, max, unit, false);
    }

    public Scalar() {
      this(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, "");
    }

    /** False for a fraction in a whole-number field. A number out of range is clamped instead. */
    public boolean allows(double value) {
      return !integer || value == Math.rint(value);
    }

    /** The nearest number that the field takes. */
    public double clamp(double value) {
      return Math.clamp(integer ? (int) Math.rint(value) : value, min, max);
    }
  }

  /** True or false. */
  record Bool() implements Kind {}

  /** Free text. */
  record Text() implements Kind {}

  /** One of a few lower-case names. */
  record Choice(List<String> options) implements Kind {}

  /** X, Y and Z. */
  record Vector(String unit) implements Kind {}

  /** Red, green and blue. */
  record Color() implements Kind {}

  /** The path of a project file, or empty for none. Spaces part the endings that it may have. */
  record Asset(String suffix, boolean required) implements Kind {
    public boolean accepts(String path) {
      return hasSuffix(path, suffix);
    }

    /** Whether a path, in any letter case, has one of some endings. */
    public static boolean hasSuffix(String path, String suffixes) {
      return Arrays.stream(suffixes.split(" ", -1))
          .anyMatch(path.toLowerCase(Locale.ROOT)::endsWith);
    }
  }

  /** Bulk data such as a mesh, the path of a file that holds it, or empty text for none. */
  record Data(Codec codec) implements Kind {
    public Asset file() {
      return new Asset(codec.suffixes(), false);
    }
  }

  /** A reference to a node, or to the script kind or component type {@code part} on it. */
  record Reference(Target target, String part, boolean required) implements Kind {}

  /** A nested record. It is stored as a map that leaves out the fields at their defaults. */
  record Struct(Descriptor descriptor) implements Kind {}

  /** A list of one other kind. */
  record ListOf(Kind item) implements Kind {}

  /** What a reference reads as in Lua, and what its node must have. */
  enum Target {
    NODE,
    SCRIPT,
    COMPONENT
  }

  /** The value in its canonical spelling, or null if it is not of this kind. */
  default @Nullable Value accept(Value value) {
    return switch (this) {
      case Scalar _ when value instanceof Value.Digits digits ->
          Value.of(Double.parseDouble(digits.value()));
      case Scalar scalar ->
          value instanceof Value.Num num && scalar.allows(num.value()) ? value : null;
      case Bool _ -> value instanceof Value.Bool ? value : null;
      case Text _, Asset _ -> value instanceof Value.Text ? value : null;
      case Vector _, Color _ -> value instanceof Vec3 ? value : null;
      case Data(Codec codec) ->
          value instanceof Value.Text || codec.type().isInstance(value) ? value : null;
      case Reference _ ->
          value instanceof Ref ? value : value instanceof Fields json ? Ref.from(json) : null;
      case Struct(Descriptor descriptor) ->
          value instanceof Fields fields ? descriptor.accept(fields) : null;
      case Choice choice ->
          value instanceof Value.Text text
              ? choice.options().stream()
                  .filter(text.value()::equalsIgnoreCase)
                  .findFirst()
                  .map(Value::of)
                  .orElse(null)
              : null;
      case ListOf list -> acceptItems(list.item(), value);
    };
  }

  private static @Nullable Value acceptItems(Kind kind, Value list) {
    List<Value> items = Value.itemsOf(list);
    if (items == null) {
      return null;
    }
    List<Value> respelled = null;
    for (int i = 0; i < items.size(); i++) {
      Value item = kind.accept(items.get(i));
      if (item == null) {
        return null;
      }
      if (!item.equals(items.get(i))) {
        respelled = respelled == null ? new ArrayList<>(items) : respelled;
        respelled.set(i, item);
      }
    }
    return respelled == null ? list : Value.list(respelled);
  }

  /** What a value of this kind must be, for error messages. */
  default String expected() {
    return switch (this) {
      case Scalar scalar -> scalar.integer() ? "a whole number" : "a number";
      case Struct(Descriptor descriptor) ->
          "a record {" + String.join(", ", descriptor.fieldNames()) + "}";
      case Bool _ -> "true or false";
      case Text _ -> "text";
      case Asset _ -> "a file's path";
      case Data(Codec codec) -> codec.expected();
      case Vector _ -> "three numbers [x, y, z]";
      case Color _ -> "three numbers [r, g, b]";
      case Reference _ -> "a reference {\"node\": id, \"name\": name}";
      case Choice choice -> "one of " + String.join(", ", choice.options());
      case ListOf list -> "a list, each item " + list.item().expected();
    };
  }

  /** The files that a value of this kind, or its items, can name; null if they name none. */
  default @Nullable Asset files() {
    return element() instanceof Data data
        ? data.file()
        : element() instanceof Asset asset ? asset : null;
  }

  /** The kind of a list's items, through lists of lists; or this kind itself. */
  default Kind element() {
    return this instanceof ListOf list ? list.item().element() : this;
  }

  /** Whether its values are made of other values. */
  default boolean isComposite() {
    return this instanceof ListOf || this instanceof Struct;
  }

  /** Whether it is a reference that must not be left empty. */
  default boolean isRequired() {
    return element() instanceof Reference reference
        ? reference.required()
        : element() instanceof Asset asset && asset.required();
  }

  /** The value of a new list item. */
  default Value blank() {
    return switch (this) {
      case Scalar scalar -> Value.of(scalar.clamp(0));
      case Bool _ -> Value.of(false);
      case Text _, Asset _, Data _ -> Value.of("");
      case Vector _ -> Vec3.ZERO;
      case Color _ -> Vec3.ONE;
      case Reference _ -> Ref.UNWIRED;
      case Choice choice -> Value.of(choice.options().getFirst());
      case ListOf _ -> Value.Seq.EMPTY;
      case Struct _ -> Fields.EMPTY;
    };
  }
}
