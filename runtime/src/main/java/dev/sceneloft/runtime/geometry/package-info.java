/** Geometry that is shaped in the editor: map meshes and terrain. All of it is immutable. */
@NullMarked
package dev.sceneloft.runtime.geometry;

import org.jspecify.annotations.NullMarked;
