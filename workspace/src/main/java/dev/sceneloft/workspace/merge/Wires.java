package dev.sceneloft.workspace.merge;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The wires and tick dependencies that one version of a node has and an earlier one lacks. */
final class Wires {
  private Wires() {}

  /** Their targets. */
  static List<String> added(@Nullable Fields before, Fields after) {
    List<String> found = new ArrayList<>();
    withdraw(
        before,
        after,
        target -> {
          found.add(target);
          return false;
        });
    return found;
  }

  /** Takes back those that lead to a lost node. Each such field is as before, if it was set. */
  static Fields withdraw(@Nullable Fields before, Fields after, Predicate<String> isLost) {
    return after.equals(before) || References.targets(after).isEmpty()
        ? after
        : withdraw(List.of(), requireNonNullElse(before, Fields.EMPTY), after, isLost);
  }

  private static Fields withdraw(
      List<String> above, Fields before, Fields after, Predicate<String> isLost) {
    return after.map((key, value) -> {
      List<String> path = Keys.below(above, key);
      if (value instanceof Fields nested) {
        return withdraw(path, before.fields(key), nested, isLost);
      }
      Value old = before.get(key);
      Set<String> had = new HashSet<>(targets(path, old));
      if (targets(path, value).stream().noneMatch(to -> !had.contains(to) && isLost.test(to))) {
        return value;
      }
      if (old != null || !(value instanceof Value.Seq(List<Value> items))) {
        return old;
      }
      List<Value> kept =
          items.stream()
              .filter(item -> targets(path, Value.list(List.of(item))).stream().noneMatch(isLost))
              .toList();
      return kept.isEmpty() ? null : Value.list(kept);
    });
  }

  private static List<String> targets(List<String> path, @Nullable Value value) {
    return References.targets(Fields.EMPTY.withPath(path, value));
  }
}
