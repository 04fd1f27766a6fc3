package dev.sceneloft.runtime.schema;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of a component, a script or a block of settings, in the order they are shown. */
public final class Descriptor {
  private final String name;
  private final String help;
  private final List<Field> fields;
  private final List<String> fieldNames;

  private final boolean flat;

  public Descriptor(String name, String help, List<Field> fields) {
    this.name = name;
    this.help = help;
    this.fields = List.copyOf(fields);
    fieldNames = fields.stream().map(Field::name).toList();
    flat =
        fields.stream()
            .map(field -> field.kind().element())
            .noneMatch(kind -> kind instanceof Kind.Struct || kind instanceof Kind.Reference);
  }

  public String name() {
    return name;
  }

  public String help() {
    return help;
  }

  public List<Field> fields() {
    return fields;
  }

  public List<String> fieldNames() {
    return fieldNames;
  }

  public @Nullable Field field(String fieldName) {
    int index = fieldNames.indexOf(fieldName);
    return index < 0 ? null : fields.get(index);
  }

  /** Whether no field is, or is a list of, a record or a reference. */
  public boolean isFlat() {
    return flat;
  }

  /** Drops the values that equal their field's initial value. Unknown keys stay. */
  public Fields withoutDefaults(Fields stored) {
    return stored.map((key, value) -> {
      Field field = field(key);
      return field != null && field.initial().equals(value) ? null : value;
    });
  }

  /** The field that a path of names leads to through nested records. */
  public @Nullable Field fieldAt(List<String> path) {
    Field field = field(path.getFirst());
    if (field == null || path.size() == 1) {
      return field;
    }
    return field.kind() instanceof Kind.Struct(Descriptor members)
        ? members.fieldAt(path.subList(1, path.size()))
        : null;
  }

  /**
   * Stored values as a file holds them: in order and, unless they are {@code pinned} overrides,
   * without defaults. A list is only overridden as a whole, so nothing inside one is pinned.
   */
  public Fields canonical(Fields stored, boolean pinned) {
    Fields tidy =
        flat
            ? stored
            : stored.map((key, value) -> {
              Field field = field(key);
              Value inner = field == null ? value : canonical(field.kind(), value, pinned);
              return field != null
                      && field.kind() instanceof Kind.Struct
                      && inner.equals(Fields.EMPTY)
                  ? null
                  : inner;
            });
    return (pinned ? tidy : withoutDefaults(tidy)).sorted(fieldNames);
  }

  private static Value canonical(Kind kind, Value value, boolean pinned) {
    return switch (value) {
      case Fields fields when kind instanceof Kind.Struct(Descriptor members) ->
          members.canonical(fields, pinned);
      case Value.Seq(List<Value> items) when kind instanceof Kind.ListOf(Kind item) ->
          Value.list(items.stream().map(each -> canonical(item, each, false)).toList());
      case Ref ref -> ref.withScope("");
      default -> value;
    };
  }

  /** As {@link Kind#accept}, for all known keys. Unknown keys stay. */
  @Nullable Fields accept(Fields stored) {
    Fields accepted = stored;
    for (int i = 0; i < stored.size(); i++) {
      Field field = field(stored.key(i));
      Value value = field == null ? stored.value(i) : field.kind().accept(stored.value(i));
      if (value == null) {
        return null;
      }
      accepted = value.equals(stored.value(i)) ? accepted : accepted.with(stored.key(i), value);
    }
    return accepted;
  }
}
