package dev.sceneloft.runtime.lua;

import java.util.Arrays;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Checks the arguments of native functions, with the reference Lua's wording. */
public final class Args {
  private Args() {}

  public static LuaError bad(int index, String why) {
    return new LuaError("bad argument #" + index + " (" + why + ")");
  }

  public static LuaError expected(Varargs arguments, int index, String what) {
    return bad(
        index,
        what
            + " expected, got "
            + (index > arguments.narg() ? "no value" : arguments.arg(index).typename()));
  }

  public static double number(Varargs arguments, int index) {
    LuaValue value = arguments.arg(index);
    if (!value.isnumber()) {
      throw expected(arguments, index, "number");
    }
    return value.todouble();
  }

  public static double number(Varargs arguments, int index, double otherwise) {
    return arguments.isnil(index) ? otherwise : number(arguments, index);
  }

  /** A number cut to an int; one that is too large becomes the largest. */
  public static int integer(Varargs arguments, int index) {
    return (int) number(arguments, index);
  }

  public static int integer(Varargs arguments, int index, int otherwise) {
    return (int) number(arguments, index, otherwise);
  }

  public static LuaString bytes(Varargs arguments, int index) {
    if (!arguments.isstring(index)) {
      throw expected(arguments, index, "string");
    }
    return arguments.arg(index).strvalue();
  }

  public static String text(Varargs arguments, int index) {
    return bytes(arguments, index).tojstring();
  }

  public static LuaTable table(Varargs arguments, int index) {
    if (!(arguments.arg(index) instanceof LuaTable table)) {
      throw expected(arguments, index, "table");
    }
    return table;
  }

  public static LuaValue function(Varargs arguments, int index) {
    if (!arguments.isfunction(index)) {
      throw expected(arguments, index, "function");
    }
    return arguments.arg(index);
  }

  public static LuaValue any(Varargs arguments, int index) {
    if (index > arguments.narg()) {
      throw bad(index, "value expected");
    }
    return arguments.arg(index);
  }

  /** Arguments are a view of their sender's registers, which it goes on to use. */
  static Varargs copy(Varargs values) {
    LuaValue[] copy = new LuaValue[values.narg()];
    Arrays.setAll(copy, i -> values.arg(i + 1));
    return LuaValue.varargsOf(copy);
  }
}
