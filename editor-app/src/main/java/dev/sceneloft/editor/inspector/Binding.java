package dev.sceneloft.editor.inspector;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.value.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * One value that an editor shows and changes.
 *
 * @param change takes a function of the old value, so that with several nodes selected each keeps
 *     the parts that were not edited
 */
record Binding(Supplier<Value> value, Consumer<UnaryOperator<Value>> change) {

  Value get() {
    return value.get();
  }

  void set(Value next) {
    change.accept(_ -> next);
  }

  /** One axis of a vector. */
  Binding axis(int axis) {
    return new Binding(
        () -> Value.of(((Vec3) get()).get(axis)),
        update ->
            change.accept(old ->
                ((Vec3) old)
                    .with(
                        axis,
                        ((Value.Num) update.apply(Value.of(((Vec3) old).get(axis)))).value())));
  }

  List<Value> items() {
    return requireNonNull(Value.itemsOf(get()));
  }

  void changeItems(Consumer<List<Value>> update) {
    change.accept(old -> {
      List<Value> items = new ArrayList<>(requireNonNull(Value.itemsOf(old)));
      update.accept(items);
      return Value.list(items);
    });
  }

  /** One item of a list. Another selected node's list may be shorter, and is then left alone. */
  Binding item(int index) {
    return new Binding(
        () -> items().get(index),
        update ->
            changeItems(items -> {
              if (index < items.size()) {
                items.set(index, update.apply(items.get(index)));
              }
            }));
  }
}
