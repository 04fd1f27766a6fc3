/** Sounds in the editor, with no window. */
@NullMarked
package dev.sceneloft.workspace.audio;

import org.jspecify.annotations.NullMarked;
