/**
 * Lua scripts as behaviours, and the game API that they call. With its sub-packages, the only code
 * that sees LuaJ.
 */
@NullMarked
package dev.sceneloft.runtime.script;

import org.jspecify.annotations.NullMarked;
