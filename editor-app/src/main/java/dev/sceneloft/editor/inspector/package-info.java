/**
 * The Inspector. It is built from descriptors, and switches on a field's kind, never on a
 * component's name.
 */
@NullMarked
package dev.sceneloft.editor.inspector;

import org.jspecify.annotations.NullMarked;
