/** A build step: it copies LuaJ's core into the runtime's classes and mends its faults. */
@NullMarked
package dev.sceneloft.runtime.lua.build;

import org.jspecify.annotations.NullMarked;
