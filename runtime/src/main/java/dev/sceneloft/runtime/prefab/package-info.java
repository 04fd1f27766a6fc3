/** Turns files into trees by expanding their prefab instances, and trees back into files. */
@NullMarked
package dev.sceneloft.runtime.prefab;

import org.jspecify.annotations.NullMarked;
