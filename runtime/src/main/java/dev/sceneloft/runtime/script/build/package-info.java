/** A build step: it copies LuaJ's core into the runtime's classes and mends its faults. */
@NullMarked
package dev.sceneloft.runtime.script.build;

import org.jspecify.annotations.NullMarked;
