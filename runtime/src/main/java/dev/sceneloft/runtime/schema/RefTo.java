package dev.sceneloft.runtime.schema;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Says what the node of a {@code Ref} field must have. With no such mark, any node or none will do.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface RefTo {
  /** A component that the node must have. */
  Class<? extends Record> component() default Record.class;

  /** Instead of a component: the kind of a script that it must have, such as {@code "door"}. */
  String script() default "";

  /** Whether {@code check} fails while the field is empty in a scene. */
  boolean required() default false;
}
