package dev.sceneloft.workspace.merge;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Fields;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes back from one side the changes that lost a conflict, before the rest is merged. */
final class Withdrawal {
  private final Version base;
  private final Version side;
  private final Map<String, Fields> edited = new HashMap<>();
  private final Map<String, Predicate<String>> lostParts = new HashMap<>();
  private final Set<String> dropped = new HashSet<>();
  private final Set<String> restored = new LinkedHashSet<>();

  Withdrawal(Version base, Version side) {
    this.base = base;
    this.side = side;
  }

  void edit(String id, UnaryOperator<Fields> change) {
    edited.put(id, change.apply(edited.getOrDefault(id, requireNonNull(side.fields(id)))));
  }

  /** Gives some nodes of an instance, chosen by id path, the overrides that they had. */
  void resetOverrides(String id, Predicate<String> chosen) {
    Fields before =
        base.overrides(id).map((inner, value) -> chosen.test(Ids.join(id, inner)) ? value : null);
    edit(
        id,
        fields -> {
          Fields overrides =
              fields
                  .fields(Keys.OVERRIDES)
                  .map((inner, value) -> chosen.test(Ids.join(id, inner)) ? null : value)
                  .overlay(before);
          return fields.with(
              Keys.OVERRIDES, overrides.isEmpty() ? null : overrides.sorted(List.of()));
        });
  }

  /** Takes back the children and wires that the side gave to some nodes of an instance. */
  void withdrawUses(String id, Predicate<String> isLost) {
    lostParts.merge(id, isLost, Predicate::or);
  }

  /** Leaves an entry out, with the new nodes below it and the new wires to them. */
  void drop(String id) {
    dropped.add(id);
  }

  /** Brings back an entry of the base that the side deleted. */
  void restore(String id) {
    restored.add(id);
  }

  /** What is left of the side. It need not be one tree, because {@link Parents} sees to that. */
  Version result() {
    if (edited.isEmpty() && lostParts.isEmpty() && dropped.isEmpty() && restored.isEmpty()) {
      return side;
    }
    // Parents stand before their children.
    for (SceneFile.Entry entry : side.file.entries()) {
      if (!base.has(entry.id()) && isLost(side.parent(entry.id()))) {
        dropped.add(entry.id());
      }
    }
    List<SceneFile.Entry> entries =
        Stream.concat(
                side.file.entries().stream().map(this::withdrawn),
                restored.stream().map(base::entry))
            .filter(entry -> !dropped.contains(entry.id()))
            .toList();
    return side.with(entries);
  }

  private SceneFile.Entry withdrawn(SceneFile.Entry entry) {
    String id = entry.id();
    return new SceneFile.Entry(
        id,
        isLost(entry.parent()) ? base.parent(id) : entry.parent(),
        Wires.withdraw(base.fields(id), edited.getOrDefault(id, entry.fields()), this::isLost),
        0);
  }

  private boolean isLost(@Nullable String path) {
    return path != null
        && (dropped.contains(Ids.head(path))
            || lostParts.getOrDefault(Ids.head(path), _ -> false).test(path));
  }
}
