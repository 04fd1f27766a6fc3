package dev.sceneloft.runtime.schema;

import dev.sceneloft.runtime.value.Fields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A component's record, reflected once into a descriptor. The record's no-argument constructor
 * gives the defaults. A field may be a {@code double}, an {@code int}, a {@code boolean}, a {@code
 * String}, an enum, a {@code Vec3}, a {@code Ref}, another such record, a {@code List} of any of
 * these, or an {@link Encoded} value. The annotations on a list apply to its items.
 */
public final class ComponentType<T extends Record> {
  private final Class<T> type;
  private final RecordMapper mapper;

  public ComponentType(Class<T> type) {
    this.type = type;
    mapper = new RecordMapper(type, null, List.of());
  }

  public Descriptor descriptor() {
    return mapper.descriptor();
  }

  public String name() {
    return descriptor().name();
  }

  /** Builds the record from stored values, with numbers brought into their ranges. */
  public T read(Fields stored) {
    return type.cast(mapper.read(stored));
  }

  /** This component among a node's components, or null. */
  public @Nullable T in(Fields components) {
    return components.get(name()) instanceof Fields stored ? read(stored) : null;
  }
}
