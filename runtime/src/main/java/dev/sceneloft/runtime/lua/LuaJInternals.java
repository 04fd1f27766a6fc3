package dev.sceneloft.runtime.lua;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Reads the few fields that LuaJ keeps to its own packages. */
final class LuaJInternals {
  private LuaJInternals() {}

  static VarHandle field(Class<?> owner, String name) {
    try {
      return MethodHandles.privateLookupIn(owner, MethodHandles.lookup())
          .unreflectVarHandle(owner.getDeclaredField(name));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("LuaJ has no field " + name, e);
    }
  }
}
