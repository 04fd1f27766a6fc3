/**
 * Descriptors: the one declaration of a component's or a script's fields, which files, the
 * Inspector and Lua all walk.
 */
@NullMarked
package dev.sceneloft.runtime.schema;

import org.jspecify.annotations.NullMarked;
