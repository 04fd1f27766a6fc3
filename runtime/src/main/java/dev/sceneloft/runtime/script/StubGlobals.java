package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.lua.Library;
import dev.sceneloft.runtime.lua.Native;
import dev.sceneloft.runtime.lua.Userdata;
import java.util.List;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;

/** Takes the place of the game while a script's top level is read. Any use of it gives itself. */
final class StubGlobals extends Userdata {
  private static final List<String> OPERATORS =
      List.of("call", "add", "sub", "mul", "div", "mod", "pow", "unm", "concat");

  private final Library metatable = metatable();

  private boolean used;

  private StubGlobals() {
    OPERATORS.forEach(operator -> metatable.define("__" + operator, _ -> this));
    metatable.define("__len", _ -> ZERO);
    metatable.define("__lt", _ -> FALSE);
    metatable.define("__le", _ -> FALSE);
    for (String loop : List.of("__pairs", "__ipairs")) {
      metatable.define(loop, _ -> new Native("next", _ -> NIL));
    }
  }

  /** Replaces {@code node} and all that would reach the World. Modules still load. */
  static StubGlobals install(LuaApi api, LuaTable library, LuaTable globals) {
    StubGlobals stub = new StubGlobals();
    globals.rawset(ScriptGlobals.NODE, stub);
    api.tables.keySet().forEach(table -> library.rawset(table, stub));
    for (ApiEntry entry : api.globals.entries()) {
      if ((entry.access() != Access.LOCAL && !entry.name().equals("require"))
          || entry.type().equals("Timer")) {
        library.rawset(entry.name(), stub);
      }
    }
    return stub;
  }

  boolean wasUsed() {
    return used;
  }

  @Override
  public LuaValue get(LuaValue key) {
    used = true;
    return this;
  }

  @Override
  public void set(LuaValue key, LuaValue value) {}

  @Override
  public LuaValue getmetatable() {
    used = true;
    return metatable;
  }

  @Override
  public boolean isnumber() {
    return true;
  }
}
