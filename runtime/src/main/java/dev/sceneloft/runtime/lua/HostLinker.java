package dev.sceneloft.runtime.lua;

import dev.sceneloft.runtime.lua.jit.Linker;
import dev.sceneloft.runtime.lua.jit.Shortcut;
import java.util.List;
import java.util.function.Function;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.Prototype;

/** Links compiled code to this package's tables and closures, and to the host's handles. */
record HostLinker(Function<LuaString, List<Shortcut<?>>> fields) implements Linker {
  @Override
  public List<Shortcut<?>> shortcuts(LuaString name) {
    return fields.apply(name);
  }

  @Override
  public Lookup lookup(LuaString name) {
    return new CachedLookup(name);
  }

  @Override
  public LuaClosure closure(Prototype function, LuaClosure parent) {
    return new TieredClosure(function, ((TieredClosure) parent).environment);
  }
}
