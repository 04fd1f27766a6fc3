/**
 * Draws a draw list with OpenGL 3.3 into an array of pixels. The only package that sees LWJGL. A
 * renderer belongs to the thread that made it.
 */
@NullMarked
package dev.sceneloft.runtime.render;

import org.jspecify.annotations.NullMarked;
