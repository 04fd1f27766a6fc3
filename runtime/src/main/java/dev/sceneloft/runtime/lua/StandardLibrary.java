package dev.sceneloft.runtime.lua;

import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.lib.Bit32Lib;

/** The allow-list: all of Lua's own library that a script can reach. Built once, and frozen. */
public final class StandardLibrary {
  private static final LuaTable ALL = build();

  private StandardLibrary() {}

  private static LuaTable build() {
    Library all = new Library("_G");
    BaseFunctions.install(all);
    Library strings = StringFunctions.create().freeze();
    Library tables = TableFunctions.create().freeze();
    all.rawset("string", strings);
    all.rawset("table", tables);
    all.rawset("unpack", tables.rawget("unpack"));
    all.rawset("math", MathFunctions.create().freeze());
    all.rawset("bit32", bit32().freeze());
    all.rawset("_VERSION", LuaValue.valueOf("Lua 5.2"));
    Library stringMetatable = new Library("string metatable");
    stringMetatable.rawset(LuaValue.INDEX, strings);
    LuaString.s_metatable = stringMetatable.freeze();
    return all.freeze();
  }

  /** LuaJ's own is right; it only needs somewhere to register itself. */
  private static Library bit32() {
    LuaTable scratch = new LuaTable();
    scratch.set(
        "package", LuaValue.tableOf(new LuaValue[] {LuaValue.valueOf("loaded"), new LuaTable()}));
    LuaTable stock = new Bit32Lib().call(LuaValue.NIL, scratch).checktable();
    Library library = new Library("bit32");
    for (LuaValue name : stock.keys()) {
      library.define(name.tojstring(), stock.get(name)::invoke);
    }
    return library;
  }

  static void install(LuaTable library) {
    for (LuaValue name : ALL.keys()) {
      library.rawset(name, ALL.rawget(name));
    }
  }

  /** Whether a global is part of Lua's own library. */
  public static boolean has(String name) {
    return !ALL.rawget(name).isnil() || name.equals("coroutine") || name.equals("_G");
  }
}
