package dev.sceneloft.workspace.text;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.format.JsonWriter;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Says how two values differ. A long list or text is shown only where it differs, since two that
 * are cut short would read the same.
 */
public final class ValueDifference {

  /** How much of two texts' common start is kept. */
  private static final int CONTEXT_LENGTH = 15;

  private final String absent;
  private final List<Part> parts = new ArrayList<>();

  /** One place, such as {@code [2].lamp}. A side is null if its list has no such item. */
  private record Part(String path, @Nullable String first, @Nullable String second) {
    String asChange() {
      return path
          + (first == null
              ? " added " + second
              : second == null ? " removed " + first : " " + first + " -> " + second);
    }
  }

  /** {@code absent} is what a value of null is called. */
  public ValueDifference(@Nullable Value first, @Nullable Value second, String absent) {
    this.absent = absent;
    if (!isShort(first) || !isShort(second)) {
      compare("", first, second);
    }
    if (parts.isEmpty()) {
      parts.add(new Part("", ValueText.of(first, absent), ValueText.of(second, absent)));
    }
  }

  /** What follows the field's name, for a change from the first value to the second. */
  public String asChange() {
    return parts.getFirst().asChange()
        + (parts.size() > 1 ? ", and " + (parts.size() - 1) + " more" : "");
  }

  /** The first value, as a choice beside the second. */
  public String first() {
    return side(Part::first);
  }

  public String second() {
    return side(Part::second);
  }

  private String side(Function<Part, @Nullable String> value) {
    return ValueText.join(
        "",
        parts,
        part -> (part.path() + " " + requireNonNullElse(value.apply(part), "no item")).strip(),
        "");
  }

  private static boolean isShort(@Nullable Value value) {
    return ValueText.of(value, "").length() <= JsonWriter.BRIEF_LENGTH
        && !(value instanceof Value.Seq(List<Value> items)
            && items.stream().anyMatch(Fields.class::isInstance));
  }

  private void compare(String path, @Nullable Value first, @Nullable Value second) {
    if (References.same(first, second)) {
      return;
    }
    if (first instanceof Fields one && second instanceof Fields other) {
      Stream.concat(one.keys().stream(), other.keys().stream())
          .distinct()
          .forEach(key -> compare(path + "." + key, one.get(key), other.get(key)));
    } else if (first instanceof Value.Seq(List<Value> one)
        && second instanceof Value.Seq(List<Value> other)) {
      compareItems(path, one, other);
    } else if (first instanceof Value.Text(String one)
        && second instanceof Value.Text(String other)
        && !(isShort(first) && isShort(second))) {
      int start = Arrays.mismatch(one.codePoints().toArray(), other.codePoints().toArray());
      int skipped = one.offsetByCodePoints(0, Math.max(0, start - CONTEXT_LENGTH));
      parts.add(new Part(path, textFrom(one, skipped), textFrom(other, skipped)));
    } else {
      String missing = path.isEmpty() ? absent : "default";
      parts.add(new Part(path, ValueText.of(first, missing), ValueText.of(second, missing)));
    }
  }

  private static String textFrom(String text, int start) {
    return ValueText.of(Value.of((start == 0 ? "" : "...") + text.substring(start)));
  }

  /** Leaves out a common end, so that an item put in before it is one difference. */
  private void compareItems(String path, List<Value> one, List<Value> other) {
    int firstEnd = one.size();
    int secondEnd = other.size();
    while (firstEnd > 0
        && secondEnd > 0
        && References.same(one.get(firstEnd - 1), other.get(secondEnd - 1))) {
      firstEnd--;
      secondEnd--;
    }
    for (int i = 0; i < Math.max(firstEnd, secondEnd); i++) {
      String item = path + "[" + (i + 1) + "]";
      if (i >= firstEnd) {
        parts.add(new Part(item, null, ValueText.of(other.get(i))));
      } else if (i >= secondEnd) {
        parts.add(new Part(item, ValueText.of(one.get(i)), null));
      } else {
        compare(item, one.get(i), other.get(i));
      }
    }
  }
}
