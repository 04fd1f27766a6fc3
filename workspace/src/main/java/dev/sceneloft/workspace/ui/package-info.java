/**
 * A game's HUD in the editor, with no window: its Add presets. Its nodes get no transform gizmo,
 * because they are placed in the Game view.
 */
@NullMarked
package dev.sceneloft.workspace.ui;

import org.jspecify.annotations.NullMarked;
