package dev.sceneloft.workspace.compare;

import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts a change to a list of records into words, since the whole list is too long for a line. */
final class ListChange {
  private ListChange() {}

  /** What follows the list's name; null if these are not two such lists that differ. */
  static @Nullable String describe(@Nullable Value before, @Nullable Value after) {
    if (!(before instanceof Value.Seq old && after instanceof Value.Seq now)
        || Stream.concat(old.items().stream(), now.items().stream())
            .noneMatch(Fields.class::isInstance)) {
      return null;
    }
    List<String> found = differences("", old, now).toList();
    return found.isEmpty()
        ? null
        : found.getFirst() + (found.size() > 1 ? ", and " + (found.size() - 1) + " more" : "");
  }

  private static Stream<String> differences(
      String path, @Nullable Value before, @Nullable Value after) {
    if (References.same(before, after)) {
      return Stream.empty();
    } else if (before instanceof Fields old && after instanceof Fields now) {
      return Stream.concat(old.keys().stream(), now.keys().stream())
          .distinct()
          .flatMap(key -> differences(path + "." + key, old.get(key), now.get(key)));
    } else if (before instanceof Value.Seq(List<Value> old)
        && after instanceof Value.Seq(List<Value> now)) {
      return old.size() != now.size()
          ? Stream.of(path + " length " + old.size() + " -> " + now.size())
          : IntStream.range(0, old.size())
              .boxed()
              .flatMap(i -> differences(path + "[" + (i + 1) + "]", old.get(i), now.get(i)));
    }
    return Stream.of(path + " " + show(before) + " -> " + show(after));
  }

  private static String show(@Nullable Value value) {
    return value == null ? "default" : JsonWriter.spoken(value);
  }
}
