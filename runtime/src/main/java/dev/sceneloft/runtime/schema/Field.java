package dev.sceneloft.runtime.schema;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One field of a component or of a nested record, or one param of a script.
 *
 * @param initial the default; for a nested record it is empty, and its own fields have theirs
 * @param showIf what must all hold of the fields beside it for this one to matter
 */
public record Field(String name, Kind kind, Value initial, String help, List<Condition> showIf) {
  public Field(String name, Kind kind, Value initial, String help) {
    this(name, kind, initial, help, List.of());
  }

  /** Whether this field matters, given the stored values of its record. */
  public boolean isShown(Fields stored) {
    return showIf.isEmpty() || showIf.stream().allMatch(condition -> condition.holds(stored));
  }

  /**
   * A value with its defaults written out, through nested records. Only then does it replace all of
   * a prefab's value that it is laid over.
   */
  public Value withDefaults(@Nullable Value stored) {
    Value value = requireNonNullElse(stored, initial);
    if (!(kind instanceof Kind.Struct(Descriptor members) && value instanceof Fields given)) {
      return value;
    }
    Fields whole = given;
    for (Field member : members.fields()) {
      whole = whole.with(member.name(), member.withDefaults(given.get(member.name())));
    }
    return whole;
  }

  /** This field's value among stored ones, or its initial value if none of its kind is there. */
  public Value in(Fields stored) {
    Value value = stored.get(name);
    return value == null ? initial : requireNonNullElse(kind.accept(value), initial);
  }

  /** Why the stored value cannot be used for this field, or null if it can or there is none. */
  public @Nullable String typeError(Fields stored) {
    Value value = stored.get(name);
    return value == null || value == Value.Null.NULL || kind.accept(value) != null
        ? null
        : "the value set for \""
            + name
            + "\" must be "
            + kind.expected()
            + "; the default is used instead";
  }

  /** Whether this is a required slot, and the value leaves it empty. */
  public boolean isUnfilled(Value value) {
    return kind.isRequired()
        && (value instanceof Ref ref ? !ref.isWired() : value.equals(kind.blank()));
  }
}
