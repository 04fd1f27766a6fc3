package dev.sceneloft.runtime.lua;

import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;

/** A table of functions that scripts share, and so cannot change once it is frozen. */
public class Library extends LuaTable {
  private final String name;
  private boolean frozen;

  public Library(String name) {
    this.name = name;
  }

  public final void define(String function, Native.Body body) {
    rawset(function, new Native(function, body));
  }

  public final Library freeze() {
    frozen = true;
    return this;
  }

  /** Whether what it holds can no longer change. */
  final boolean isFixed() {
    return frozen;
  }

  @Override
  public void rawset(LuaValue key, LuaValue value) {
    checkOpen();
    super.rawset(key, value);
  }

  @Override
  public final void rawset(int key, LuaValue value) {
    rawset(valueOf(key), value);
  }

  @Override
  public final LuaValue setmetatable(LuaValue metatable) {
    checkOpen();
    return super.setmetatable(metatable);
  }

  private void checkOpen() {
    if (frozen) {
      throw new LuaError("the '" + name + "' table is shared by all scripts and cannot be changed");
    }
  }

  @Override
  public final int hashCode() {
    return name.hashCode();
  }
}
