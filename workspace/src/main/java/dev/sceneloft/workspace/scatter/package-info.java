/** Painting and erasing a scatter, with no window. */
@NullMarked
package dev.sceneloft.workspace.scatter;

import org.jspecify.annotations.NullMarked;
