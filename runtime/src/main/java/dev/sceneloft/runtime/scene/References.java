package dev.sceneloft.runtime.scene;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Finds and rewrites the node references in a node's fields: wires and tick dependencies. */
public final class References {
  private References() {}

  /** Rewrites every reference, in stored overrides too. Untouched fields are shared. */
  public static Fields map(Fields node, UnaryOperator<Ref> change) {
    if (!node.has(Keys.SCRIPTS) && !node.has(Keys.AFTER) && !node.has(Keys.OVERRIDES)) {
      return node;
    }
    return node.map((key, value) ->
        switch (key) {
          case Keys.SCRIPTS -> mapWires(value, change);
          case Keys.AFTER ->
              Value.texts(
                  node.texts(key).stream()
                      .map(id -> requireNonNullElse(change.apply(Ref.to(id, null)).node(), id))
                      .toList());
          case Keys.OVERRIDES ->
              node.fields(key)
                  .map((_, override) ->
                      override instanceof Fields fields ? map(fields, change) : override);
          default -> value;
        });
  }

  /** Every reference in a value, which may be a wire, a list of wires or a map of params. */
  public static List<Ref> in(Value value) {
    List<Ref> found = new ArrayList<>();
    mapWires(
        value,
        ref -> {
          found.add(ref);
          return ref;
        });
    return found;
  }

  /** The id path of each node that a node's fields lead to. */
  public static List<String> targets(Fields node) {
    List<String> found = new ArrayList<>();
    map(
        node,
        ref -> {
          if (ref.node() != null) {
            found.add(ref.node());
          }
          return ref;
        });
    return found;
  }

  /** Whether two values mean the same. A wire's name only follows its target's. */
  public static boolean same(@Nullable Value a, @Nullable Value b) {
    UnaryOperator<Ref> nameless = ref -> ref.node() == null ? ref : ref.withName("");
    return Objects.equals(a, b)
        || (a != null && b != null && mapWires(a, nameless).equals(mapWires(b, nameless)));
  }

  private static Value mapWires(Value value, UnaryOperator<Ref> change) {
    return switch (value) {
      case Ref ref -> change.apply(ref);
      case Fields fields -> fields.map((_, nested) -> mapWires(nested, change));
      case Value.Seq seq ->
          Value.list(seq.items().stream().map(item -> mapWires(item, change)).toList());
      default -> value;
    };
  }
}
