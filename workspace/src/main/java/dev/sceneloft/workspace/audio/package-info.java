/**
 * Sounds in the editor: an Add preset, an icon in the Scene view, the node that a dropped sound
 * file becomes, and playing a file outside any game.
 */
@NullMarked
package dev.sceneloft.workspace.audio;

import org.jspecify.annotations.NullMarked;
