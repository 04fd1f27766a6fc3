package dev.sceneloft.runtime.lua;

import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;

/** A Java object that Lua holds, such as a node or a vector. */
public abstract class Userdata extends LuaValue {
  private static final LuaTable SHARED_METATABLE = metatable().freeze();

  private int hash;

  /**
   * A metatable to add operators to. LuaJ goes through it when the object is another table's {@code
   * __index}.
   */
  public static Library metatable() {
    Library table = new Library("metatable");
    table.define("__index", arguments -> arguments.arg1().get(arguments.arg(2)));
    table.define(
        "__newindex",
        arguments -> {
          arguments.arg1().set(arguments.arg(2), arguments.arg(3));
          return NONE;
        });
    table.rawset(LuaValue.METATABLE, FALSE);
    return table;
  }

  @Override
  public abstract LuaValue get(LuaValue key);

  @Override
  public abstract void set(LuaValue key, LuaValue value);

  @Override
  public final int type() {
    return TUSERDATA;
  }

  @Override
  public final String typename() {
    return "userdata";
  }

  @Override
  public LuaValue getmetatable() {
    return SHARED_METATABLE;
  }

  @Override
  public int hashCode() {
    hash = CoreFixes.hash(hash);
    return hash;
  }
}
