package dev.sceneloft.runtime.lua.jit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;

/** What compiled code leaves to the machine that runs it. */
public interface Linker {
  /** Reads one name, at one place in the code, from any thread. */
  interface Lookup {
    /** What {@code target.get(name)} gives, if that can never change; otherwise null. */
    @Nullable LuaValue known(LuaValue target);
  }

  Lookup lookup(LuaString name);

  /** The host's fields that have this name. */
  List<Shortcut<?>> shortcuts(LuaString name);

  /** A closure with the globals of {@code parent}, whose upvalues the caller fills in. */
  LuaClosure closure(Prototype function, LuaClosure parent);
}
