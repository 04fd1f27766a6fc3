package dev.sceneloft.runtime.lua;

import dev.sceneloft.runtime.lua.jit.Linker;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;

/** Remembers, for compiled code, what a name is in a table that cannot change. */
final class CachedLookup implements Linker.Lookup {
  private record Found(LuaValue table, @Nullable LuaValue value) {}

  private final LuaString name;
  private final long bit;

  /** Threads race to set it, and whichever record one sees is true. */
  private Found last = new Found(LuaValue.NIL, null);

  CachedLookup(LuaString name) {
    this.name = name;
    bit = Environment.bitOf(name);
  }

  /** It is kept small, so that the JVM inlines it. */
  @Override
  @SuppressWarnings("ReferenceEquality") // Tables are only equal to themselves.
  public @Nullable LuaValue known(LuaValue target) {
    LuaValue table =
        target instanceof Environment globals
            ? globals.mayHold(bit) ? null : globals.library
            : target instanceof Library library && library.isFixed() ? library : null;
    Found found = last;
    return table == null ? null : found.table() == table ? found.value() : learn(table);
  }

  private @Nullable LuaValue learn(LuaValue table) {
    LuaValue value = table.rawget(name);
    Found found =
        new Found(table, value.isnil() || Environment.COMPUTED.raweq(value) ? null : value);
    last = found;
    return found.value();
  }
}
