/**
 * Shapes, cameras, lights and the sky in the editor: their Add presets, the gizmos of cameras and
 * lights, and what a dropped model, material or image does.
 */
@NullMarked
package dev.sceneloft.workspace.graphics;

import org.jspecify.annotations.NullMarked;
