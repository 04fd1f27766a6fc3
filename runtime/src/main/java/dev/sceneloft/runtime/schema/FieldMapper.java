package dev.sceneloft.runtime.schema;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The kind of one Java type, and how its values are stored. {@code decode} takes accepted values.
 */
record FieldMapper(Kind kind, Function<Object, Value> encode, Function<Value, Object> decode) {
  /**
   * @param type the field's type, or that of its list's items
   * @param initial the field's default, which gives a nested record its own; null for an item
   * @param records those that the field lies in, outermost first
   */
  static FieldMapper of(
      RecordComponent part, Type type, @Nullable Object initial, List<Class<?>> records) {
    if (type instanceof ParameterizedType list && list.getRawType() == List.class) {
      return listOf(of(part, list.getActualTypeArguments()[0], null, records));
    } else if (type == double.class
        || type == Double.class
        || type == int.class
        || type == Integer.class) {
      return number(part.getAnnotation(Range.class), type == int.class || type == Integer.class);
    } else if (type == boolean.class || type == Boolean.class) {
      return new FieldMapper(
          new Kind.Bool(), flag -> Value.of((Boolean) flag), value -> ((Value.Bool) value).value());
    } else if (type == String.class) {
      AssetPath asset = part.getAnnotation(AssetPath.class);
      return new FieldMapper(
          asset == null ? new Kind.Text() : new Kind.Asset(asset.value(), false),
          text -> Value.of((String) text),
          value -> ((Value.Text) value).value());
    } else if (type == Vec3.class) {
      Range range = part.getAnnotation(Range.class);
      return storedAsIs(
          part.isAnnotationPresent(Rgb.class)
              ? new Kind.Color()
              : new Kind.Vector(range == null ? "" : range.unit()));
    } else if (type == Ref.class) {
      return storedAsIs(reference(part));
    } else if (type == Value.class
        && part.isAnnotationPresent(Encoded.class)
        && initial != null
        && records.size() == 1) {
      return storedAsIs(data(part));
    } else if (type instanceof Class<?> options && options.isEnum()) {
      return choice(List.of(requireNonNull(options.getEnumConstants())));
    } else if (type instanceof Class<?> nested && nested.isRecord()) {
      RecordMapper mapper = new RecordMapper(nested, initial, records);
      return new FieldMapper(
          new Kind.Struct(mapper.descriptor()),
          mapper::write,
          value -> mapper.read((Fields) value));
    }
    throw new IllegalArgumentException(
        nameOf(part) + ": a component field cannot be a " + type.getTypeName());
  }

  static String nameOf(RecordComponent part) {
    return part.getDeclaringRecord().getSimpleName() + "." + part.getName();
  }

  private static FieldMapper storedAsIs(Kind kind) {
    return new FieldMapper(kind, Value.class::cast, value -> value);
  }

  private static FieldMapper listOf(FieldMapper item) {
    return new FieldMapper(
        new Kind.ListOf(item.kind),
        list -> Value.list(((List<?>) list).stream().map(item.encode).toList()),
        value -> requireNonNull(Value.itemsOf(value)).stream().map(item.decode).toList());
  }

  private static FieldMapper number(@Nullable Range range, boolean integer) {
    Kind.Scalar kind =
        range == null
            ? new Kind.Scalar(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, "", integer)
            : new Kind.Scalar(range.min(), range.max(), range.unit(), integer);
    return new FieldMapper(
        kind,
        number -> Value.of(((Number) number).doubleValue()),
        integer
            ? value -> (int) kind.clamp(((Value.Num) value).value())
            : value -> kind.clamp(((Value.Num) value).value()));
  }

  private static FieldMapper choice(List<?> constants) {
    List<String> options =
        constants.stream()
            .map(constant -> ((Enum<?>) constant).name().toLowerCase(Locale.ROOT))
            .toList();
    return new FieldMapper(
        new Kind.Choice(options),
        constant -> Value.of(options.get(constants.indexOf(constant))),
        value -> constants.get(options.indexOf(((Value.Text) value).value())));
  }

  private static Kind reference(RecordComponent part) {
    RefTo to = part.getAnnotation(RefTo.class);
    if (to == null) {
      return new Kind.Reference(Kind.Target.NODE, "", false);
    } else if (to.component() == Record.class) {
      return new Kind.Reference(
          to.script().isEmpty() ? Kind.Target.NODE : Kind.Target.SCRIPT,
          to.script(),
          to.required());
    } else if (to.script().isEmpty()) {
      return new Kind.Reference(
          Kind.Target.COMPONENT, to.component().getSimpleName(), to.required());
    }
    throw new IllegalArgumentException(
        "@RefTo on " + nameOf(part) + " names both a component and a script");
  }

  private static Kind data(RecordComponent part) {
    Class<? extends Codec> codec = requireNonNull(part.getAnnotation(Encoded.class)).value();
    try {
      return new Kind.Data(codec.getConstructor().newInstance());
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(
          codec.getName() + " needs a public no-argument constructor", e);
    }
  }
}
