package dev.sceneloft.runtime.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Shows a field in the Inspector only while another field of its record has one of some values. A
 * hidden field keeps its value. With several of these, all must hold.
 *
 * <p>Values are spelled as in files, without quotes: {@code "sphere"}, {@code "true"}, {@code "0"}.
 * An empty text, path, reference or list is {@code ""}, and black or a zero vector is {@code "0"}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
@Repeatable(ShowIf.All.class)
public @interface ShowIf {
  /** The other field's name. With several, it is enough that one has such a value. */
  String[] field();

  String[] is() default {};

  /** Instead of {@link #is}: the values that hide it. */
  String[] isNot() default {};

  /** Holds repeated annotations. */
  @Retention(RetentionPolicy.RUNTIME)
  @Target(ElementType.RECORD_COMPONENT)
  @interface All {
    ShowIf[] value();
  }
}
