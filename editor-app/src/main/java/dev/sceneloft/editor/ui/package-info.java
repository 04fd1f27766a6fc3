/**
 * A game's HUD in the window: its icons, and picking and moving its elements in the Game view. The
 * editor's own controls are in {@code toolkit}.
 */
@NullMarked
package dev.sceneloft.editor.ui;

import org.jspecify.annotations.NullMarked;
