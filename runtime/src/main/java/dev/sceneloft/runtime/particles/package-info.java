/** Emitters of sprites. */
@NullMarked
package dev.sceneloft.runtime.particles;

import org.jspecify.annotations.NullMarked;
