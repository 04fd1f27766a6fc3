/** Puts stored values, and the differences between them, into words. */
@NullMarked
package dev.sceneloft.workspace.text;

import org.jspecify.annotations.NullMarked;
