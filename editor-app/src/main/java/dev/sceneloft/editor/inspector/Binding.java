package dev.sceneloft.editor.inspector;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.schema.Descriptor;
import dev.sceneloft.runtime.schema.Field;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * One value that an editor shows and changes.
 *
 * @param others the values of the other selected nodes, of which repeats may be left out
 * @param change takes a function of the old value, so that with several nodes selected each keeps
 *     the parts that were not edited
 */
public record Binding(
    Supplier<Value> value, Supplier<Stream<Value>> others, Consumer<UnaryOperator<Value>> change) {
  /** A value that there is only one of. */
  Binding(Supplier<Value> value, Consumer<UnaryOperator<Value>> change) {
    this(value, Stream::empty, change);
  }

  public Value get() {
    return value.get();
  }

  /** Whether the selected nodes differ in it. */
  public boolean isMixed() {
    Value lead = get();
    return others.get().anyMatch(other -> !other.equals(lead));
  }

  public void set(Value next) {
    change.accept(_ -> next);
  }

  public void changeNumber(DoubleUnaryOperator update) {
    change.accept(old -> Value.of(update.applyAsDouble(((Value.Num) old).value())));
  }

  /** A part or another form of the value. {@code put} takes the old whole and the new part. */
  public Binding through(UnaryOperator<Value> part, BinaryOperator<Value> put) {
    return new Binding(
        () -> part.apply(get()),
        () -> others.get().map(part),
        update -> change.accept(old -> put.apply(old, update.apply(part.apply(old)))));
  }

  /** One axis of a vector. */
  Binding axis(int axis) {
    return through(
        whole -> Value.of(((Vec3) whole).get(axis)),
        (whole, part) -> ((Vec3) whole).with(axis, ((Value.Num) part).value()));
  }

  public List<Value> items() {
    return requireNonNull(Value.itemsOf(get()));
  }

  public void changeItems(Consumer<List<Value>> update) {
    change.accept(old -> {
      List<Value> items = new ArrayList<>(requireNonNull(Value.itemsOf(old)));
      update.accept(items);
      return Value.list(items);
    });
  }

  /** One item of a list. Another selected node's list may be shorter, and is then left alone. */
  public Binding item(int index) {
    return new Binding(
        () -> items().get(index),
        () ->
            others
                .get()
                .flatMap(
                    other -> requireNonNull(Value.itemsOf(other)).stream().skip(index).limit(1)),
        update ->
            changeItems(items -> {
              if (index < items.size()) {
                items.set(index, update.apply(items.get(index)));
              }
            }));
  }

  /** One field of a record that is a list's item, and so stores no defaults. */
  Binding member(Descriptor members, Field field) {
    return through(
        whole -> field.in((Fields) whole),
        (whole, part) -> members.canonical(((Fields) whole).with(field.name(), part), false));
  }
}
