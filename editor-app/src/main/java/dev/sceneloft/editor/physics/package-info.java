/**
 * Physics in the window: the icons of its components, and the outlines of colliders in the Scene
 * view, for the selection or for all.
 */
@NullMarked
package dev.sceneloft.editor.physics;

import org.jspecify.annotations.NullMarked;
