package dev.sceneloft.runtime.lua;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import java.util.Arrays;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Lua's basic functions. */
public final class BaseFunctions {
  private static final LuaString PAIRS = LuaValue.valueOf("__pairs");
  private static final LuaString IPAIRS = LuaValue.valueOf("__ipairs");
  private static final Native NEXT =
      new Native("next", arguments -> Args.table(arguments, 1).next(arguments.arg(2)));
  private static final Native NEXT_INDEX =
      new Native("ipairs", arguments -> Args.table(arguments, 1).inext(arguments.arg(2)));
  private static final Native PROTECTED = new Native("pcall", arguments -> arguments);

  private BaseFunctions() {}

  static void install(Library all) {
    all.define("assert", BaseFunctions::assertion);
    all.define("error", BaseFunctions::error);
    all.define("pcall", arguments -> protect(Args.any(arguments, 1), arguments.subargs(2)));
    all.define("xpcall", BaseFunctions::protectWithHandler);
    all.define("load", BaseFunctions::load);
    all.define("select", BaseFunctions::select);
    all.define("type", arguments -> LuaValue.valueOf(Args.any(arguments, 1).typename()));
    all.define("tostring", arguments -> tostring(Args.any(arguments, 1)));
    all.define("tonumber", BaseFunctions::tonumber);
    all.rawset("next", NEXT);
    all.define("pairs", arguments -> iterate(arguments, PAIRS, NEXT, LuaValue.NIL));
    all.define("ipairs", arguments -> iterate(arguments, IPAIRS, NEXT_INDEX, LuaValue.ZERO));
    all.define(
        "getmetatable",
        arguments -> {
          LuaValue metatable = Args.any(arguments, 1).getmetatable();
          return metatable == null
              ? LuaValue.NIL
              : metatable.rawget(LuaValue.METATABLE).optvalue(metatable);
        });
    all.define("setmetatable", BaseFunctions::setmetatable);
    all.define(
        "rawequal",
        arguments -> LuaValue.valueOf(Args.any(arguments, 1).raweq(Args.any(arguments, 2))));
    all.define(
        "rawlen",
        arguments ->
            LuaValue.valueOf(
                arguments.arg1() instanceof LuaString text
                    ? text.length()
                    : Args.table(arguments, 1).rawlen()));
    all.define("rawget", arguments -> Args.table(arguments, 1).rawget(Args.any(arguments, 2)));
    all.define(
        "rawset",
        arguments -> {
          if (!arguments.arg(2).isvalidkey()) {
            throw new LuaError("table index is nil or NaN");
          }
          Args.table(arguments, 1).rawset(arguments.arg(2), Args.any(arguments, 3));
          return arguments.arg1();
        });
    // The JVM collects by itself, and a real count would differ from run to run.
    all.define("collectgarbage", _ -> LuaValue.ZERO);
  }

  /** As Lua's {@code tostring}. */
  public static LuaValue tostring(LuaValue value) {
    LuaValue custom = value.metatag(LuaValue.TOSTRING);
    if (!custom.isnil()) {
      return custom.call(value);
    }
    if (value.istable() || value.isfunction() || value.isthread()) {
      return LuaValue.valueOf("%s: 0x%08x".formatted(value.typename(), value.hashCode()));
    }
    return value.isstring() ? value.strvalue() : LuaValue.valueOf(value.tojstring());
  }

  private static Varargs assertion(Varargs arguments) {
    if (Args.any(arguments, 1).toboolean()) {
      return arguments;
    }
    LuaValue message = arguments.arg(2).optvalue(LuaValue.valueOf("assertion failed!"));
    return error(message);
  }

  private static Varargs error(Varargs arguments) {
    LuaValue value = arguments.arg1();
    Message place = Interpreter.current().here(Message.error(""), Args.integer(arguments, 2, 1));
    throw ScriptError.plain(
        value.isstring() && place.line() > 0
            ? LuaValue.valueOf(place.place() + ": ").concat(value)
            : value);
  }

  private static Varargs protect(LuaValue function, Varargs arguments) {
    Interpreter interpreter = Interpreter.current();
    int depth = interpreter.depthInCoroutine();
    interpreter.onCall(PROTECTED);
    try {
      return LuaValue.varargsOf(LuaValue.TRUE, function.invoke(arguments));
    } catch (RuntimeException | StackOverflowError failure) {
      return LuaValue.varargsOf(LuaValue.FALSE, interpreter.locate(failure).getMessageObject());
    } finally {
      interpreter.unwindInCoroutine(depth);
    }
  }

  private static Varargs protectWithHandler(Varargs arguments) {
    LuaValue handler = Args.any(arguments, 2);
    Varargs result = protect(arguments.arg1(), arguments.subargs(3));
    return result.toboolean(1)
        ? result
        : LuaValue.varargsOf(LuaValue.FALSE, protect(handler, result.arg(2)).arg(2));
  }

  private static Varargs load(Varargs arguments) {
    LuaString text = Args.bytes(arguments, 1);
    Environment caller = Interpreter.current().innermost();
    try {
      byte[] source =
          Arrays.copyOfRange(text.m_bytes, text.m_offset, text.m_offset + text.m_length);
      // A closure only reports to the watchdog if it is built on real globals.
      LuaClosure chunk =
          caller.instantiate(Chunks.compile(source, arguments.optjstring(2, "(load)")));
      if (arguments.narg() >= 4) {
        chunk.upValues[0].setValue(arguments.arg(4));
      }
      return chunk;
    } catch (BadInput syntax) {
      return LuaValue.varargsOf(LuaValue.NIL, LuaValue.valueOf(syntax.report().describe()));
    }
  }

  private static Varargs select(Varargs arguments) {
    int count = arguments.narg() - 1;
    if (arguments.arg1() instanceof LuaString text && text.tojstring().equals("#")) {
      return LuaValue.valueOf(count);
    }
    int index = Args.integer(arguments, 1);
    if (index == 0 || index < -count) {
      throw Args.bad(1, "index out of range");
    }
    return index > count
        ? LuaValue.NONE
        : arguments.subargs(index < 0 ? count + index + 2 : index + 1);
  }

  private static Varargs tonumber(Varargs arguments) {
    if (arguments.isnil(2)) {
      return Args.any(arguments, 1).tonumber();
    }
    int base = Args.integer(arguments, 2);
    if (base < Character.MIN_RADIX || base > Character.MAX_RADIX) {
      throw Args.bad(2, "base out of range");
    }
    String text = Args.text(arguments, 1).strip();
    String digits = text.startsWith("-") || text.startsWith("+") ? text.substring(1) : text;
    double value = 0;
    for (int i = 0; i < digits.length(); i++) {
      int digit = digits.charAt(i) < 0x80 ? Character.digit(digits.charAt(i), base) : -1;
      if (digit < 0) {
        return LuaValue.NIL;
      }
      value = value * base + digit;
    }
    return digits.isEmpty()
        ? LuaValue.NIL
        : LuaValue.valueOf(text.startsWith("-") ? -value : value);
  }

  private static Varargs iterate(
      Varargs arguments, LuaString metamethod, Native step, LuaValue start) {
    LuaValue custom = arguments.arg1().metatag(metamethod);
    return custom.isnil()
        ? LuaValue.varargsOf(step, Args.table(arguments, 1), start)
        : custom.invoke(arguments.arg1());
  }

  private static Varargs setmetatable(Varargs arguments) {
    LuaTable table = Args.table(arguments, 1);
    if (!table.metatag(LuaValue.METATABLE).isnil()) {
      throw new LuaError("cannot change a protected metatable");
    }
    if (!Args.any(arguments, 2).isnil() && !arguments.istable(2)) {
      throw Args.bad(2, "nil or table expected");
    }
    return table.setmetatable(arguments.isnil(2) ? null : arguments.arg(2));
  }
}
