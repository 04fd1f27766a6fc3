/** What the player does: keys, mouse and gamepad, frame by frame, live or replayed. */
@NullMarked
package dev.sceneloft.runtime.input;

import org.jspecify.annotations.NullMarked;
