/**
 * The viewport's camera and handles as geometry: what to draw, what is under the pointer, and what
 * a drag means.
 */
@NullMarked
package dev.sceneloft.workspace.gizmo;

import org.jspecify.annotations.NullMarked;
