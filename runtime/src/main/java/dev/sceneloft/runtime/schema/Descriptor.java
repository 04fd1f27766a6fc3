package dev.sceneloft.runtime.schema;

import dev.sceneloft.runtime.value.Fields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fields of a component, a script or a block of settings, in the order they are shown. */
public final class Descriptor {
  private final String name;
  private final String help;
  private final List<Field> fields;
  private final List<String> fieldNames;

  public Descriptor(String name, String help, List<Field> fields) {
    this.name = name;
    this.help = help;
    this.fields = List.copyOf(fields);
    fieldNames = fields.stream().map(Field::name).toList();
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

  /** Drops the values that equal their field's initial value. Unknown keys stay. */
  public Fields withoutDefaults(Fields stored) {
    return stored.map((key, value) -> {
      Field field = field(key);
      return field != null && field.initial().equals(value) ? null : value;
    });
  }
}
