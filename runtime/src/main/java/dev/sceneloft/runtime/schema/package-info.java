/**
 * Descriptors: the one declaration of a component's or a script's fields, which files, the
 * Inspector, Lua, {@code check} and the reference page all walk.
 *
 * <p>To declare a component, write a record and wrap it in a {@link
 * dev.sceneloft.runtime.schema.ComponentType}, which lists the types that a field may have. The
 * annotations here add help, ranges, file types, reference targets and show-if rules. Generic code
 * switches on a field's {@link dev.sceneloft.runtime.schema.Kind}. A reference field is read as a
 * {@code Ref} value, so that {@code scene.References} finds it at any depth.
 */
@NullMarked
package dev.sceneloft.runtime.schema;

import org.jspecify.annotations.NullMarked;
