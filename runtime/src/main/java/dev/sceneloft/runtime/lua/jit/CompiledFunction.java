package dev.sceneloft.runtime.lua.jit;

import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The code of one prototype. It holds no state, so closures and threads share it. */
public interface CompiledFunction {
  /**
   * Runs one call.
   *
   * @param stack the parameters on entry; after an exception, every register as it was then
   * @param open null if the function defines no other; the caller closes it afterwards
   */
  Varargs run(
      LuaClosure closure,
      LuaValue[] stack,
      Varargs varargs,
      Tracker tracker,
      @Nullable OpenUpvalues open);
}
