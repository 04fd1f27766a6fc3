package dev.sceneloft.workspace.merge;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.patch.Sequences;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Merges what one node, or the file itself, stores. */
final class ValueMerge {

  private final Conflicts conflicts;
  private final String id;
  private final String name;

  ValueMerge(Conflicts conflicts, String id, String name) {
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
      return ourWay.equals(theirWay) ? ourWay : choose(path, ourWay, theirWay);
    }
    if (References.same(ours, theirs) || References.same(base, theirs)) {
      return ours;
    }
    return References.same(base, ours) ? theirs : choose(path, ours, theirs);
  }

  private @Nullable Value choose(List<String> path, @Nullable Value ours, @Nullable Value theirs) {
    return conflicts.raise(
            new Conflict(
                id + path,
                name + (path.isEmpty() ? "" : ": " + Keys.describe(path)),
                show(ours),
                show(theirs)))
        ? theirs
        : ours;
  }

  /**
   * No edit can be laid over a removed part, nor an instance over a plain node with no common past.
   */
  private static boolean reshapes(@Nullable Value base, Fields ours, Fields theirs) {
    return (base == null && ours.has(Keys.PREFAB) != theirs.has(Keys.PREFAB))
        || ours.has(Keys.REMOVED) != theirs.has(Keys.REMOVED);
  }

  private Fields mergeKeys(List<String> path, Fields base, Fields ours, Fields theirs) {
    Fields.Builder merged = new Fields.Builder();
    for (String key : Sequences.merge(base.keys(), ours.keys(), theirs.keys(), _ -> true)) {
      Value value = merge(Keys.below(path, key), base.get(key), ours.get(key), theirs.get(key));
      if (value != null) {
        merged.add(key, value);
      }
    }
    return merged.build();
  }

  private static String show(@Nullable Value value) {
    return value == null ? "not set" : JsonWriter.spoken(value);
  }
}
