package dev.sceneloft.runtime.merge;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.patch.Sequences;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Merges what one node, or the file itself, stores. */
final class ValueMerge {
  /** Maps that are left out of a file while they are empty. */
  private static final Set<String> GROUPS =
      Set.of(Keys.COMPONENTS, Keys.SCRIPTS, Keys.PARAMS, Keys.OVERRIDES, Keys.LIGHTING);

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

  /** Whether two values mean the same. A wire's name only follows its target's. */
  static boolean same(@Nullable Value a, @Nullable Value b) {
    return Objects.equals(a, b) || (a != null && b != null && nameless(a).equals(nameless(b)));
  }

  private static Value nameless(Value value) {
    return References.mapWires(value, ref -> ref.node() == null ? ref : ref.withName(""));
  }

  private @Nullable Value merge(
      List<String> path, @Nullable Value base, @Nullable Value ours, @Nullable Value theirs) {
    if (Objects.equals(ours, theirs) || Objects.equals(base, theirs)) {
      return ours;
    }
    if (Objects.equals(base, ours)) {
      return theirs;
    }
    boolean isGroup =
        !path.isEmpty()
            && (GROUPS.contains(path.getLast())
                || (path.size() == 2 && path.getFirst().equals(Keys.OVERRIDES)));
    Value absent = isGroup ? Fields.EMPTY : null;
    if ((ours == null ? absent : ours) instanceof Fields mine
        && (theirs == null ? absent : theirs) instanceof Fields other
        && !reshapes(mine, other)) {
      return mergeKeys(path, base instanceof Fields old ? old : Fields.EMPTY, mine, other);
    }
    if (same(ours, theirs) || same(base, theirs)) {
      return ours;
    }
    return same(base, ours)
            || conflicts.raise(
                new Conflict(
                    id + path,
                    name + (path.isEmpty() ? "" : ": " + Keys.describe(path)),
                    show(ours),
                    show(theirs)))
        ? theirs
        : ours;
  }

  /** An edit cannot be laid over a part that was removed, or an instance that was unpacked. */
  private static boolean reshapes(Fields ours, Fields theirs) {
    return ours.has(Keys.PREFAB) != theirs.has(Keys.PREFAB)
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
    return value == null ? "not set" : JsonWriter.brief(value);
  }
}
