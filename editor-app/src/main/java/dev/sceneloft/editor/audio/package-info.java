/** Sounds in the window: their icons, and the button in Assets that plays a file. */
@NullMarked
package dev.sceneloft.editor.audio;

import org.jspecify.annotations.NullMarked;
