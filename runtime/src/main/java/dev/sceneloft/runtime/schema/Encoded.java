package dev.sceneloft.runtime.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a {@code Value} field that holds bulk data, the path of a file with it, or "" for none. It
 * must be a field of the component itself, not in a list or a nested record.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Encoded {
  /** It needs a public no-argument constructor. */
  Class<? extends Codec> value();
}
