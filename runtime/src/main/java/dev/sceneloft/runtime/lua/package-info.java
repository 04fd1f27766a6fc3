/**
 * Lua 5.2 on LuaJ: the sandbox, the watchdog, errors with their lines, and a standard library of
 * our own. It knows nothing of nodes.
 */
@NullMarked
package dev.sceneloft.runtime.lua;

import org.jspecify.annotations.NullMarked;
