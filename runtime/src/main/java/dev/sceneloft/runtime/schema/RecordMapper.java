package dev.sceneloft.runtime.schema;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.value.Fields;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Converts between one record class and stored values. */
final class RecordMapper {
  private final Constructor<?> constructor;
  private final RecordComponent[] parts;
  private final FieldMapper[] mappers;
  private final Descriptor descriptor;

  /**
   * @param given the instance that holds the defaults, or null to take the no-argument
   *     constructor's
   * @param outer the records that this one is nested in
   */
  RecordMapper(Class<?> type, @Nullable Object given, List<Class<?>> outer) {
    if (outer.contains(type)) {
      throw new IllegalArgumentException(type.getName() + " cannot contain itself");
    }
    parts = requireNonNull(type.getRecordComponents());
    Object defaults;
    try {
      constructor =
          type.getConstructor(
              Arrays.stream(parts).map(RecordComponent::getType).toArray(Class<?>[]::new));
      defaults = given != null ? given : type.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw unusable(type, e);
    }
    List<Class<?>> chain = Stream.concat(outer.stream(), Stream.of(type)).toList();
    mappers = new FieldMapper[parts.length];
    List<Field> fields = new ArrayList<>();
    for (int i = 0; i < parts.length; i++) {
      Object initial = get(parts[i], defaults);
      mappers[i] = FieldMapper.of(parts[i], parts[i].getGenericType(), initial, chain);
      fields.add(
          new Field(
              parts[i].getName(),
              mappers[i].kind(),
              mappers[i].encode().apply(initial),
              helpOf(parts[i])));
    }
    descriptor =
        new Descriptor(
            type.getSimpleName(),
            helpOf(type),
            IntStream.range(0, parts.length)
                .mapToObj(i -> withConditions(fields.get(i), parts[i], fields))
                .toList());
  }

  Descriptor descriptor() {
    return descriptor;
  }

  Object read(Fields stored) {
    Object[] arguments = new Object[mappers.length];
    for (int i = 0; i < arguments.length; i++) {
      arguments[i] = mappers[i].decode().apply(descriptor.fields().get(i).in(stored));
    }
    try {
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot build a " + constructor.getName(), e);
    }
  }

  /** The values that differ from the defaults. */
  Fields write(Object record) {
    Fields.Builder stored = new Fields.Builder();
    for (int i = 0; i < parts.length; i++) {
      stored.add(parts[i].getName(), mappers[i].encode().apply(get(parts[i], record)));
    }
    return descriptor.withoutDefaults(stored.build());
  }

  private static Object get(RecordComponent part, Object record) {
    try {
      return requireNonNull(
          part.getAccessor().invoke(record),
          () -> FieldMapper.nameOf(part) + " has null as its default");
    } catch (ReflectiveOperationException e) {
      throw unusable(part.getDeclaringRecord(), e);
    }
  }

  private static IllegalArgumentException unusable(Class<?> type, Exception cause) {
    return new IllegalArgumentException(
        type.getName() + " must be a public record with a public no-argument constructor", cause);
  }

  private static Field withConditions(Field field, RecordComponent part, List<Field> siblings) {
    return new Field(
        field.name(),
        field.kind(),
        field.initial(),
        field.help(),
        Arrays.stream(part.getAnnotationsByType(ShowIf.class))
            .map(rule -> condition(rule, part, siblings))
            .toList());
  }

  private static Condition condition(ShowIf rule, RecordComponent part, List<Field> siblings) {
    String where = "@ShowIf on " + FieldMapper.nameOf(part);
    List<Field> others =
        Arrays.stream(rule.field())
            .map(name ->
                siblings.stream()
                    .filter(field -> field.name().equals(name))
                    .findFirst()
                    .orElseThrow(
                        () -> new IllegalArgumentException(where + " names no field: " + name)))
            .toList();
    boolean negated = rule.isNot().length > 0;
    if (negated == (rule.is().length > 0)) {
      throw new IllegalArgumentException(where + " needs either is or isNot");
    }
    List<String> values = List.of(negated ? rule.isNot() : rule.is());
    for (Field other : others) {
      List<String> possible =
          switch (other.kind()) {
            case Kind.Choice choice -> choice.options();
            case Kind.Bool _ -> List.of("true", "false");
            default -> values;
          };
      if (!possible.containsAll(values)) {
        throw new IllegalArgumentException(
            where + " has " + values + ", but " + other.name() + " is one of " + possible);
      }
    }
    return new Condition(others, values, negated);
  }

  private static String helpOf(AnnotatedElement element) {
    Help help = element.getAnnotation(Help.class);
    return help == null ? "" : help.value();
  }
}
