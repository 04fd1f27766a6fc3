/** What the window shows of particle systems: their icon. Their preset and gizmo need no window. */
@NullMarked
package dev.sceneloft.editor.particles;

import org.jspecify.annotations.NullMarked;
