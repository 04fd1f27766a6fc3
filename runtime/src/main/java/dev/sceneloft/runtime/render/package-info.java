/**
 * Draws a draw list with OpenGL 3.3, into a window or an array of pixels. A renderer belongs to the
 * thread that made it.
 *
 * <p>A picture is the shadow map, the opaque meshes, the sky, all that blends from back to front,
 * lines, and post-processing. A feature with shaders of its own implements {@code PassPlugin}, and
 * keeps them as resources of its own package.
 */
@NullMarked
package dev.sceneloft.runtime.render;

import org.jspecify.annotations.NullMarked;
