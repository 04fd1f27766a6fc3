/**
 * What differs between systems in the editor's input: key positions and layouts, holding the
 * pointer, gamepads, trackpads and the menu bar. JavaFX offers none of the first three.
 */
@NullMarked
package dev.sceneloft.editor.platform;

import org.jspecify.annotations.NullMarked;
