package dev.sceneloft.runtime.schema;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A record reflected once into a descriptor. The record's no-argument constructor gives the
 * defaults, and its components may be doubles, booleans, strings, lists of strings, enums, {@link
 * Vec3}s and {@link Encoded} values.
 */
public final class ComponentType<T extends Record> {
  private final Class<T> type;
  private final Constructor<T> constructor;
  private final Class<?>[] fieldTypes;
  private final Descriptor descriptor;

  public ComponentType(Class<T> type) {
    this.type = type;
    RecordComponent[] parts = type.getRecordComponents();
    fieldTypes = Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new);
    try {
      constructor = type.getConstructor(fieldTypes);
      T defaults = type.getConstructor().newInstance();
      List<Field> fields = new ArrayList<>();
      for (RecordComponent part : parts) {
        Value initial = encode(requireNonNull(part.getAccessor().invoke(defaults)));
        fields.add(new Field(part.getName(), kindOf(part), initial, helpOf(part)));
      }
      descriptor = new Descriptor(type.getSimpleName(), helpOf(type), fields);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(
          type.getName() + " must be a public record with a public no-argument constructor", e);
    }
  }

  public Descriptor descriptor() {
    return descriptor;
  }

  public String name() {
    return descriptor.name();
  }

  /** Builds the record from stored values, with numbers brought into their ranges. */
  public T read(Fields stored) {
    Object[] arguments = new Object[fieldTypes.length];
    for (int i = 0; i < arguments.length; i++) {
      Field field = descriptor.fields().get(i);
      arguments[i] = decode(field.in(stored), field.kind(), fieldTypes[i]);
    }
    try {
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot build a " + type.getName(), e);
    }
  }

  /** This component among a node's components, or null. */
  public @Nullable T in(Fields components) {
    return components.get(name()) instanceof Fields stored ? read(stored) : null;
  }

  private static Object decode(Value value, Kind kind, Class<?> type) {
    return switch (value) {
      case Value _ when kind instanceof Kind.Data -> value;
      case Value.Num num -> ((Kind.Scalar) kind).clamp(num.value());
      case Value.Bool bool -> bool.value();
      case Value.Text text when kind instanceof Kind.Choice choice ->
          constants(type)[choice.options().indexOf(text.value())];
      case Value.Text text -> text.value();
      case Value.Seq _ -> Value.textsOf(value);
      default -> value;
    };
  }

  private static Value encode(Object value) {
    return switch (value) {
      case Double number -> Value.of(number);
      case Boolean flag -> Value.of(flag);
      case Enum<?> constant -> Value.of(optionName(constant));
      case String text -> Value.of(text);
      case List<?> texts -> Value.texts(texts.stream().map(String::valueOf).toList());
      default -> (Value) value;
    };
  }

  private static Kind kindOf(RecordComponent part) throws ReflectiveOperationException {
    Class<?> type = part.getType();
    Range range = part.getAnnotation(Range.class);
    if (type == double.class) {
      return range == null
          ? new Kind.Scalar()
          : new Kind.Scalar(range.min(), range.max(), range.unit());
    } else if (type == boolean.class) {
      return new Kind.Bool();
    } else if (type == String.class || type == List.class) {
      AssetPath asset = part.getAnnotation(AssetPath.class);
      Kind text = asset == null ? new Kind.Text() : new Kind.Asset(asset.value(), false);
      return type == List.class ? new Kind.ListOf(text) : text;
    } else if (type.isEnum()) {
      return new Kind.Choice(
          Arrays.stream(constants(type)).map(constant -> optionName((Enum<?>) constant)).toList());
    } else if (type == Value.class && part.isAnnotationPresent(Encoded.class)) {
      return new Kind.Data(
          requireNonNull(part.getAnnotation(Encoded.class)).value().getConstructor().newInstance());
    } else if (type == Vec3.class) {
      return part.isAnnotationPresent(Rgb.class)
          ? new Kind.Color()
          : new Kind.Vector(range == null ? "" : range.unit());
    }
    throw new IllegalArgumentException("a component field cannot be a " + type.getName());
  }

  private static Object[] constants(Class<?> type) {
    return requireNonNull(type.getEnumConstants());
  }

  private static String optionName(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  private static String helpOf(AnnotatedElement element) {
    Help help = element.getAnnotation(Help.class);
    return help == null ? "" : help.value();
  }
}
