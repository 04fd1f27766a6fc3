/** Finds the nodes under a ray or inside a region, on the triangles of a draw list. */
@NullMarked
package dev.sceneloft.workspace.picking;

import org.jspecify.annotations.NullMarked;
