package dev.sceneloft.workspace.merge;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.patch.Sequences;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.schema.DataField;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.workspace.text.ValueDifference;
import dev.sceneloft.workspace.text.ValueText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges what one node, or the file itself, stores. */
final class ValueMerge {

  private static final String NOT_SET = "not set";

  private final Registry registry;
  private final Conflicts conflicts;
  private final String id;
  private final String name;

  ValueMerge(Registry registry, Conflicts conflicts, String id, String name) {
    this.registry = registry;
    this.conflicts = conflicts;
    this.id = id;
    this.name = name;
  }

  Fields merge(@Nullable Fields base, Fields ours, Fields theirs) {
    return (Fields) requireNonNull(merge(List.of(), base, ours, theirs));
  }

  private @Nullable Value merge(
      List<String> path, @Nullable Value base, @Nullable Value ours, @Nullable Value theirs) {
    if (Objects.equals(ours, theirs) || Objects.equals(base, theirs)) {
      return ours;
    }
    if (Objects.equals(base, ours)) {
      return theirs;
    }
    Value absent = Keys.isOptionalMap(path) ? Fields.EMPTY : null;
    if ((ours == null ? absent : ours) instanceof Fields mine
        && (theirs == null ? absent : theirs) instanceof Fields other
        && !reshapes(base, mine, other)) {
      return mergeKeys(path, base instanceof Fields old ? old : Fields.EMPTY, mine, other);
    }
    if (ours instanceof Embedded mine && theirs instanceof Embedded other) {
      // Either choice keeps what the other side changed elsewhere in it.
      Embedded ourWay = mine.mergedWith(base, other);
      Embedded theirWay = other.mergedWith(base, mine);
      return ourWay.equals(theirWay)
              || !takesTheirs(
                  path, ourWay.summaryAgainst(theirWay), theirWay.summaryAgainst(ourWay))
          ? ourWay
          : theirWay;
    }
    if (References.same(ours, theirs) || References.same(base, theirs)) {
      return ours;
    }
    if (References.same(base, ours)) {
      return theirs;
    }
    ValueDifference sides = new ValueDifference(ours, theirs, NOT_SET);
    return takesTheirs(path, sides.first(), sides.second()) ? theirs : ours;
  }

  private boolean takesTheirs(List<String> path, String ours, String theirs) {
    return conflicts.raise(
        new Conflict(
            id + path, name + (path.isEmpty() ? "" : ": " + Keys.describe(path)), ours, theirs));
  }

  /**
   * No edit can be laid over a removed part, nor an instance over a plain node with no common past.
   */
  private static boolean reshapes(@Nullable Value base, Fields ours, Fields theirs) {
    return (base == null && ours.has(Keys.PREFAB) != theirs.has(Keys.PREFAB))
        || ours.has(Keys.REMOVED) != theirs.has(Keys.REMOVED);
  }

  private Fields mergeKeys(List<String> path, Fields base, Fields ours, Fields theirs) {
    Map<String, Fields> winners = settleData(path, base, ours, theirs);
    Fields.Builder merged = new Fields.Builder();
    for (String key : Sequences.merge(base.keys(), ours.keys(), theirs.keys(), _ -> true)) {
      Fields winner = winners.get(key);
      Value value =
          winner != null
              ? winner.get(key)
              : merge(Keys.below(path, key), base.get(key), ours.get(key), theirs.get(key));
      if (value != null) {
        merged.add(key, value);
      }
    }
    return merged.build();
  }

  /**
   * For a component whose bulk data is in conflict: the fields that go with that data, and the side
   * that won them.
   */
  private Map<String, Fields> settleData(
      List<String> path, Fields base, Fields ours, Fields theirs) {
    Map<String, Fields> winners = new HashMap<>();
    for (DataField data : registry.dataFields()) {
      List<String> unit =
          Stream.of(
                  List.of(data.field()),
                  data.codec().replacedFields(),
                  data.codec().companionFields())
              .flatMap(List::stream)
              .toList();
      if (unit.size() > 1
          && path.size() >= 2
          && path.subList(path.size() - 2, path.size())
              .equals(List.of(Keys.COMPONENTS, data.component()))
          && (overrules(data, base, ours, theirs) || overrules(data, base, theirs, ours))) {
        List<String> disputed = unit.stream().filter(key -> differs(ours, theirs, key)).toList();
        Fields winner =
            takesTheirs(
                    Keys.below(path, data.field()), show(ours, disputed), show(theirs, disputed))
                ? theirs
                : ours;
        unit.forEach(key -> winners.put(key, winner));
      }
    }
    return winners;
  }

  /**
   * Whether one side changed the data, and the other changed it too, or a field that it replaces.
   */
  private static boolean overrules(DataField data, Fields base, Fields one, Fields other) {
    return differs(base, one, data.field())
        && differs(one, other, data.field())
        && Stream.concat(Stream.of(data.field()), data.codec().replacedFields().stream())
            .anyMatch(key -> differs(base, other, key) && differs(one, other, key));
  }

  private static boolean differs(Fields one, Fields other, String key) {
    return !Objects.equals(one.get(key), other.get(key));
  }

  private static String show(Fields side, List<String> keys) {
    String set =
        keys.stream()
            .filter(side::has)
            .map(key ->
                (side.get(key) instanceof Embedded ? "" : key + " ")
                    + ValueText.of(side.get(key), NOT_SET))
            .collect(Collectors.joining(", "));
    return set.isEmpty() ? NOT_SET : set;
  }
}
