/** Plays the clips of models. */
@NullMarked
package dev.sceneloft.runtime.animation;

import org.jspecify.annotations.NullMarked;
