/**
 * Sound files, the AudioSource component and the {@code audio} table. {@code Sounds} plays by game
 * time, so a game is the same with no device; {@code Mixer} is the OpenAL device that it is heard
 * on.
 */
@NullMarked
package dev.sceneloft.runtime.audio;

import org.jspecify.annotations.NullMarked;
