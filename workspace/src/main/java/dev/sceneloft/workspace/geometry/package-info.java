/**
 * Map meshes and terrain in the editor, with no window. {@link ShapeToolModel} holds the tool in
 * hand and turns what the user does into edits; {@link FaceEdits} and {@link Brush} work out the
 * new geometry, and {@link GeometryEdits} puts it into the tree.
 */
@NullMarked
package dev.sceneloft.workspace.geometry;

import org.jspecify.annotations.NullMarked;
