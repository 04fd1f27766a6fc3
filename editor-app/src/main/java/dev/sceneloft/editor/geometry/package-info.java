/**
 * Map meshes and terrain in the window: the Shape menu, the tools that draw blocks, select parts
 * and brush, and their bars. Their state and their edits are in the {@code ShapeToolModel}, which
 * needs no window.
 */
@NullMarked
package dev.sceneloft.editor.geometry;

import org.jspecify.annotations.NullMarked;
