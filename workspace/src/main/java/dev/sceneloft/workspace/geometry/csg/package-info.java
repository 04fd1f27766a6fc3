/** Constructive solid geometry: unions and differences of closed map meshes. */
@NullMarked
package dev.sceneloft.workspace.geometry.csg;

import org.jspecify.annotations.NullMarked;
