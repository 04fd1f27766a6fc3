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

/**
 * Finds and rewrites the node references in a node's fields: in components and params at any depth,
 * and in the tick order. Reading a file types each one as a {@link Ref}, so no descriptor is needed
 * here.
 */
public final class References {
  private References() {}

  /**
   * A field or a param that holds references. A list is one site, because it is stored and
   * overridden as a whole.
   *
   * @param path the keys that lead to it from the node
   */
  public record Site(List<String> path, List<Ref> refs) {}

  /** Rewrites every reference, in stored overrides too. Untouched fields are shared. */
  public static Fields map(Fields node, UnaryOperator<Ref> change) {
    if (!node.has(Keys.SCRIPTS)
        && !node.has(Keys.AFTER)
        && !node.has(Keys.OVERRIDES)
        && !existIn(node.get(Keys.COMPONENTS))) {
      return node;
    }
    return node.map((key, value) ->
        switch (key) {
          case Keys.COMPONENTS, Keys.SCRIPTS -> mapValue(value, change);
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

  /** Where a node's own components and params hold references. */
  public static List<Site> sites(Fields node) {
    List<Site> sites = new ArrayList<>();
    addSites(List.of(Keys.COMPONENTS), node.get(Keys.COMPONENTS), sites);
    addSites(List.of(Keys.SCRIPTS), node.get(Keys.SCRIPTS), sites);
    return sites;
  }

  private static void addSites(List<String> path, @Nullable Value value, List<Site> sites) {
    if (value == null || !existIn(value)) {
      return;
    }
    if (value instanceof Fields fields) {
      fields.forEach((key, nested) -> addSites(Keys.below(path, key), nested, sites));
    } else {
      sites.add(new Site(path, in(value)));
    }
  }

  /** Whether a value holds any reference. It allocates nothing. */
  public static boolean existIn(@Nullable Value value) {
    if (value instanceof Fields fields) {
      for (int i = 0; i < fields.size(); i++) {
        if (existIn(fields.value(i))) {
          return true;
        }
      }
    } else if (value instanceof Value.Seq(List<Value> items)) {
      for (int i = 0; i < items.size(); i++) {
        if (existIn(items.get(i))) {
          return true;
        }
      }
    }
    return value instanceof Ref;
  }

  /** Every reference in a value, at any depth. */
  public static List<Ref> in(Value value) {
    List<Ref> found = new ArrayList<>();
    mapValue(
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

  /** Whether two values mean the same. A reference's name only follows its target's. */
  public static boolean same(@Nullable Value a, @Nullable Value b) {
    UnaryOperator<Ref> nameless = ref -> ref.node() == null ? ref : ref.withName("");
    return Objects.equals(a, b)
        || (a != null && b != null && mapValue(a, nameless).equals(mapValue(b, nameless)));
  }

  private static Value mapValue(Value value, UnaryOperator<Ref> change) {
    if (!existIn(value)) {
      return value;
    }
    return switch (value) {
      case Ref ref -> change.apply(ref);
      case Fields fields -> fields.map((_, nested) -> mapValue(nested, change));
      case Value.Seq seq ->
          Value.list(seq.items().stream().map(item -> mapValue(item, change)).toList());
      default -> value;
    };
  }
}
