/** What plays by itself in a World: clips, particles and sounds. */
@NullMarked
package dev.sceneloft.runtime.effect;

import org.jspecify.annotations.NullMarked;
