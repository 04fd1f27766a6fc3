/**
 * Lua scripts as behaviours: their hooks, params, handles and modules, hot reload, and the analysis
 * that lets them run in parallel. A feature adds to the API through {@link
 * dev.sceneloft.runtime.script.LuaPlugin}:
 *
 * <pre>{@code
 * api.component(Fan.TYPE).action("boost()", "Full power.", Access.WRITES,
 *     (fan, arguments) -> fan.set("force", 9));
 * }</pre>
 */
@NullMarked
package dev.sceneloft.runtime.script;

import org.jspecify.annotations.NullMarked;
