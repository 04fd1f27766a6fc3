package dev.sceneloft.runtime.value;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A small immutable map that keeps its order. Every change shares what it does not touch. */
public final class Fields implements Value {
  public static final Fields EMPTY = new Fields(new Object[0]);

  /** Keys and values in turn: one array a map matters at a million nodes. */
  private final Object[] pairs;

  private Fields(Object[] pairs) {
    this.pairs = pairs;
  }

  public static Fields of(String key, Value value) {
    return new Fields(new Object[] {key, value});
  }

  public int size() {
    return pairs.length / 2;
  }

  public boolean isEmpty() {
    return pairs.length == 0;
  }

  public String key(int index) {
    return (String) pairs[2 * index];
  }

  public Value value(int index) {
    return (Value) pairs[2 * index + 1];
  }

  public List<String> keys() {
    return IntStream.range(0, size()).mapToObj(this::key).toList();
  }

  public void forEach(BiConsumer<String, Value> action) {
    for (int i = 0; i < size(); i++) {
      action.accept(key(i), value(i));
    }
  }

  public boolean has(String key) {
    return indexOf(key) >= 0;
  }

  /** Whether two maps have the same keys in the same order, with values of the same kinds. */
  public boolean hasShapeOf(Fields other) {
    if (pairs.length != other.pairs.length) {
      return false;
    }
    for (int i = 0; i < size(); i++) {
      if (!key(i).equals(other.key(i)) || value(i).getClass() != other.value(i).getClass()) {
        return false;
      }
    }
    return true;
  }

  public @Nullable Value get(String key) {
    int index = indexOf(key);
    return index < 0 ? null : value(index);
  }

  /** The value that a path of keys leads to through nested maps. */
  public @Nullable Value at(List<String> path) {
    Value value = this;
    for (String key : path) {
      value = value instanceof Fields fields ? fields.get(key) : null;
    }
    return value;
  }

  /** The nested map under a key, or an empty one. */
  public Fields fields(String key) {
    return get(key) instanceof Fields fields ? fields : EMPTY;
  }

  public @Nullable String text(String key) {
    return get(key) instanceof Value.Text text ? text.value() : null;
  }

  public boolean flag(String key, boolean otherwise) {
    return get(key) instanceof Value.Bool bool ? bool.value() : otherwise;
  }

  public double number(String key, double otherwise) {
    return get(key) instanceof Value.Num num ? num.value() : otherwise;
  }

  public Vec3 vector(String key, Vec3 otherwise) {
    return get(key) instanceof Vec3 vector ? vector : otherwise;
  }

  /** The strings in the list under a key. */
  public List<String> texts(String key) {
    return Value.textsOf(get(key));
  }

  /** Sets a key in place, adds it at the end, or removes it when the value is null. */
  public Fields with(String key, @Nullable Value value) {
    int index = indexOf(key);
    if (value == null) {
      return index < 0 ? this : withoutIndex(index);
    }
    int at = index < 0 ? pairs.length : 2 * index;
    Object[] copy = Arrays.copyOf(pairs, Math.max(pairs.length, at + 2));
    copy[at] = key;
    copy[at + 1] = value;
    return new Fields(copy);
  }

  /** As {@link #with}, through nested maps, which are made where they are missing. */
  public Fields withPath(List<String> path, @Nullable Value value) {
    String key = path.getFirst();
    if (path.size() == 1) {
      return with(key, value);
    }
    if (value == null && !(get(key) instanceof Fields)) {
      return this;
    }
    return with(key, fields(key).withPath(path.subList(1, path.size()), value));
  }

  public Fields without(String key) {
    return with(key, null);
  }

  /** Replaces each value by the function's result, dropping nulls. */
  public Fields map(BiFunction<String, Value, @Nullable Value> function) {
    Builder result = new Builder();
    for (int i = 0; i < size(); i++) {
      Value value = function.apply(key(i), value(i));
      if (value != null) {
        result.add(key(i), value);
      }
    }
    Fields mapped = result.build();
    return mapped.equals(this) ? this : mapped;
  }

  /** Lays an override over this: maps merge, null drops a key, and anything else replaces. */
  public Fields merge(Fields override) {
    Fields result = this;
    for (int i = 0; i < override.size(); i++) {
      String key = override.key(i);
      result =
          result.with(
              key,
              switch (override.value(i)) {
                case Value.Null _ -> null;
                case Fields nested -> fields(key).merge(nested);
                case Value other -> other;
              });
    }
    return result;
  }

  /** Lays one override over another: as {@link #merge}, but a null stays, to drop its key later. */
  public Fields overlay(Fields override) {
    Fields result = this;
    for (int i = 0; i < override.size(); i++) {
      result =
          result.with(
              override.key(i),
              override.value(i) instanceof Fields nested
                  ? fields(override.key(i)).overlay(nested)
                  : override.value(i));
    }
    return result;
  }

  /** The named keys first, in the given order, and then the others alphabetically. */
  public Fields sorted(List<String> first) {
    Builder result = new Builder();
    for (String key : first) {
      Value value = get(key);
      if (value != null) {
        result.add(key, value);
      }
    }
    if (result.length < pairs.length) {
      IntStream.range(0, size())
          .filter(i -> !first.contains(key(i)))
          .boxed()
          .sorted(Comparator.comparing(this::key))
          .forEach(i -> result.add(key(i), value(i)));
    }
    return result.build();
  }

  private int indexOf(String key) {
    for (int i = 0; i < pairs.length; i += 2) {
      if (key.equals(pairs[i])) {
        return i / 2;
      }
    }
    return -1;
  }

  private Fields withoutIndex(int index) {
    Object[] copy = Arrays.copyOf(pairs, pairs.length - 2);
    System.arraycopy(pairs, 2 * index + 2, copy, 2 * index, copy.length - 2 * index);
    return new Fields(copy);
  }

  /** Order counts, because it is the run order of scripts. */
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other || (other instanceof Fields fields && Arrays.equals(pairs, fields.pairs));
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(pairs);
  }

  @Override
  public String toString() {
    return Arrays.toString(pairs);
  }

  /** Collects keys that the caller knows to be distinct. */
  public static final class Builder {
    private Object[] pairs = new Object[12];
    private int length;

    public Builder add(String key, Value value) {
      if (length == pairs.length) {
        pairs = Arrays.copyOf(pairs, 2 * length);
      }
      pairs[length++] = key;
      pairs[length++] = value;
      return this;
    }

    public Fields build() {
      return length == 0 ? EMPTY : new Fields(Arrays.copyOf(pairs, length));
    }
  }
}
