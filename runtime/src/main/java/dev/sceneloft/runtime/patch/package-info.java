/**
 * The one kind of change. A patch is the only way to write a document, and its inverse is the undo.
 *
 * <p>Write a change into a {@link dev.sceneloft.runtime.patch.Draft}, or let {@link
 * dev.sceneloft.runtime.patch.Diff} find the one between two trees. {@link
 * dev.sceneloft.runtime.patch.OpJson} is how the journal stores an op and shared editing sends it.
 */
@NullMarked
package dev.sceneloft.runtime.patch;

import org.jspecify.annotations.NullMarked;
