/**
 * The one kind of change. A patch is the only way to write a document, and its inverse is the undo.
 */
@NullMarked
package dev.sceneloft.runtime.patch;

import org.jspecify.annotations.NullMarked;
