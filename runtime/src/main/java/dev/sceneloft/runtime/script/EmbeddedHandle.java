package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.lua.Userdata;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.value.Embedded;
import org.luaj.vm2.LuaValue;

/** A mesh or a terrain in Lua. A script can compare it, and give it to another component. */
final class EmbeddedHandle extends Userdata {
  final Embedded data;

  EmbeddedHandle(Embedded data) {
    this.data = data;
  }

  @Override
  public LuaValue get(LuaValue key) {
    return NIL;
  }

  @Override
  public void set(LuaValue key, LuaValue value) {
    throw new BadInput(data.summary() + " cannot be changed by a script");
  }

  @Override
  public boolean raweq(LuaValue other) {
    return other instanceof EmbeddedHandle handle && handle.data.equals(data);
  }

  @Override
  public boolean eq_b(LuaValue other) {
    return raweq(other);
  }

  @Override
  public int hashCode() {
    return data.hashCode();
  }

  @Override
  public String tojstring() {
    return data.summary();
  }
}
