/**
 * How a feature joins the engine. It is one {@link dev.sceneloft.runtime.plugin.EnginePlugin},
 * which also implements the interface of each layer that it takes part in, such as {@code
 * WorldPlugin} for systems and {@code LuaPlugin} for scripts. A project is opened with one list of
 * them:
 *
 * <pre>{@code
 * Project.open(folder, Components.builtIn().with(new WindPlugin()))
 * }</pre>
 */
@NullMarked
package dev.sceneloft.runtime.plugin;

import org.jspecify.annotations.NullMarked;
