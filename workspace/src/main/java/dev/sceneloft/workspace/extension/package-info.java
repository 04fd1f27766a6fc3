/**
 * The lists that plugins add to. The part of the editor that uses a list owns it, and follows its
 * changes. Whoever adds to one gets a {@link Registration}, and closes that to take the entry out
 * again.
 */
@NullMarked
package dev.sceneloft.workspace.extension;

import org.jspecify.annotations.NullMarked;
