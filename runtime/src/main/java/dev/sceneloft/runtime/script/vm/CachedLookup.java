package dev.sceneloft.runtime.script.vm;

import dev.sceneloft.runtime.script.jit.Linker;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaNil;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;

/** Reads a name for compiled code, and remembers what it found in a table that cannot change. */
final class CachedLookup implements Linker.Lookup {
  private record Found(LuaTable table, LuaValue value) {}

  private final LuaString name;

  /** Threads race to set it, and whichever record one sees is true. */
  private @Nullable Found last;

  CachedLookup(LuaString name) {
    this.name = name;
  }

  @Override
  public LuaValue from(LuaValue target) {
    LuaValue value =
        target instanceof Environment globals
            ? global(globals)
            : target instanceof Library library && library.isFixed()
                ? fixed(library)
                : LuaValue.NIL;
    return value instanceof LuaNil ? target.get(name) : value;
  }

  private LuaValue global(Environment globals) {
    return globals.mayHold(name) ? globals.own(name) : fixed(globals.library);
  }

  @SuppressWarnings("ReferenceEquality") // Tables are only equal to themselves.
  private LuaValue fixed(LuaTable table) {
    Found found = last;
    if (found == null || found.table() != table) {
      found = new Found(table, table.rawget(name));
      last = found;
    }
    return found.value();
  }
}
