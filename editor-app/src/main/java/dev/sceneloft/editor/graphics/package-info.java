/** Shapes, cameras, lights and materials in the window: the icons of their components and files. */
@NullMarked
package dev.sceneloft.editor.graphics;

import org.jspecify.annotations.NullMarked;
