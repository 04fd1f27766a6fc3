/** Editing map meshes and terrains: face edits, brushes and heightmap import. */
@NullMarked
package dev.sceneloft.workspace.geometry;

import org.jspecify.annotations.NullMarked;
