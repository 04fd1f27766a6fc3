/** Times Sceneloft through the paths that users take: real files, the real window and plain Lua. */
@NullMarked
package dev.sceneloft.benchmarks;

import org.jspecify.annotations.NullMarked;
