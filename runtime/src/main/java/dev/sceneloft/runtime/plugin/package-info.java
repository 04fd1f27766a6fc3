/** How a feature joins the engine: one plugin, in one list. */
@NullMarked
package dev.sceneloft.runtime.plugin;

import org.jspecify.annotations.NullMarked;
