/** Immutable values: what files, patches and scripts exchange. Depends on nothing else. */
@NullMarked
package dev.sceneloft.runtime.value;

import org.jspecify.annotations.NullMarked;
