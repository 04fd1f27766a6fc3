/**
 * Compiles a Lua function to a JVM class that does just what LuaJ's interpreter would, with its
 * numbers unboxed. It knows nothing of the sandbox, and does not decide when to compile.
 */
@NullMarked
package dev.sceneloft.runtime.lua.jit;

import org.jspecify.annotations.NullMarked;
