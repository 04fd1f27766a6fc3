/**
 * Particle systems in the editor: an Add preset, and an icon in the Scene view for one that has no
 * shape.
 */
@NullMarked
package dev.sceneloft.workspace.particles;

import org.jspecify.annotations.NullMarked;
