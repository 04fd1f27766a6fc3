/**
 * One running game: its nodes, their lifecycle and the order in which they tick. One thread owns a
 * World; it knows nothing of Lua.
 */
@NullMarked
package dev.sceneloft.runtime.world;

import org.jspecify.annotations.NullMarked;
