package dev.sceneloft.runtime.schema;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import org.jspecify.annotations.Nullable;

/** One field of a component, or one param of a script. */
public record Field(String name, Kind kind, Value initial, String help) {

  /** This field's value among stored ones, or its initial value if none of its kind is there. */
  public Value in(Fields stored) {
    Value value = stored.get(name);
    return value == null ? initial : requireNonNullElse(kind.accept(value), initial);
  }

  /** Why the stored value cannot be used for this field, or null if it can or there is none. */
  public @Nullable String misfit(Fields stored) {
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
