/** A World put together with everything that runs in it: the entry point for embedding. */
@NullMarked
package dev.sceneloft.runtime.game;

import org.jspecify.annotations.NullMarked;
