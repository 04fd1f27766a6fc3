/**
 * Where panels and commands read the scene and send their edits: to the active document or, during
 * Play, to the game.
 */
@NullMarked
package dev.sceneloft.workspace.editing;

import org.jspecify.annotations.NullMarked;
