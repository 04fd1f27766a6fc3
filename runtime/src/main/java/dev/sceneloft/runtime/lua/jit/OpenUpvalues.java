package dev.sceneloft.runtime.lua.jit;

import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.UpValue;
import org.luaj.vm2.Upvaldesc;

/** The locals of one running call that closures have captured. */
public final class OpenUpvalues {
  private final LuaValue[] stack;
  private final @Nullable UpValue[] byRegister;

  public OpenUpvalues(LuaValue[] stack) {
    this.stack = stack;
    byRegister = new UpValue[stack.length];
  }

  /** Gives a new closure its upvalues, and returns it. */
  LuaValue bind(LuaClosure child, LuaClosure parent) {
    for (int i = 0; i < child.upValues.length; i++) {
      Upvaldesc source = child.p.upvalues[i];
      child.upValues[i] = source.instack ? capture(source.idx) : parent.upValues[source.idx];
    }
    return child;
  }

  private UpValue capture(int register) {
    UpValue upvalue = byRegister[register];
    if (upvalue == null) {
      upvalue = new UpValue(stack, register);
      byRegister[register] = upvalue;
    }
    return upvalue;
  }

  /** Moves the locals from a register upwards out of the stack, as their scope ends. */
  public void closeFrom(int first) {
    for (int register = first; register < byRegister.length; register++) {
      UpValue upvalue = byRegister[register];
      if (upvalue != null) {
        upvalue.close();
        byRegister[register] = null;
      }
    }
  }
}
