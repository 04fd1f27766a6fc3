package dev.sceneloft.runtime.lua;

import java.util.Arrays;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Lua's {@code table}. */
final class TableFunctions {
  private static final int MAX_RESULTS = 1_000_000;

  private TableFunctions() {}

  static Library create() {
    Library table = new Library("table");
    table.define("insert", TableFunctions::insert);
    table.define("remove", TableFunctions::remove);
    table.define("concat", TableFunctions::concat);
    table.define("sort", TableFunctions::sort);
    table.define("unpack", TableFunctions::unpack);
    table.define("pack", arguments -> new LuaTable(arguments));
    return table;
  }

  private static Varargs insert(Varargs arguments) {
    LuaTable table = Args.table(arguments, 1);
    if (arguments.narg() != 2 && arguments.narg() != 3) {
      throw new LuaError("wrong number of arguments to 'insert'");
    }
    int end = table.length() + 1;
    int at = arguments.narg() == 2 ? end : Args.integer(arguments, 2);
    if (at < 1 || at > end) {
      throw Args.bad(2, "position out of bounds");
    }
    for (int i = end; i > at; i--) {
      move(table, i - 1, i);
    }
    table.rawset(at, arguments.arg(arguments.narg()));
    return LuaValue.NONE;
  }

  private static Varargs remove(Varargs arguments) {
    LuaTable table = Args.table(arguments, 1);
    int size = table.length();
    int at = Args.integer(arguments, 2, size);
    if (at != size && (at < 1 || at > size + 1)) {
      throw Args.bad(2, "position out of bounds");
    }
    LuaValue removed = table.rawget(at);
    for (; at < size; at++) {
      move(table, at + 1, at);
    }
    table.rawset(at, LuaValue.NIL);
    return removed;
  }

  /** A {@code __len} can claim any length, so long shifts are watched. */
  private static void move(LuaTable table, int from, int to) {
    if ((from & 0xffff) == 0) {
      Interpreter.current().poll();
    }
    table.rawset(to, table.rawget(from));
  }

  private static Varargs concat(Varargs arguments) {
    LuaTable table = Args.table(arguments, 1);
    LuaString separator = arguments.isnil(2) ? LuaValue.EMPTYSTRING : Args.bytes(arguments, 2);
    int last = arguments.isnil(4) ? table.length() : Args.integer(arguments, 4);
    Bytes result = new Bytes();
    for (long i = Args.integer(arguments, 3, 1); i <= last; i++) {
      LuaValue item = table.rawget((int) i);
      if (!item.isstring()) {
        throw new LuaError(
            "invalid value (" + item.typename() + ") at index " + i + " in table for 'concat'");
      }
      result.add(item.strvalue()).add(i < last ? separator : LuaValue.EMPTYSTRING);
    }
    return result.toLua();
  }

  private static Varargs sort(Varargs arguments) {
    LuaTable table = Args.table(arguments, 1);
    LuaValue order = arguments.isnil(2) ? LuaValue.NIL : Args.function(arguments, 2);
    LuaValue[] items = new LuaValue[table.length()];
    Arrays.setAll(items, i -> table.rawget(i + 1));
    Interpreter interpreter = Interpreter.current();
    try {
      Arrays.sort(
          items,
          (a, b) -> {
            interpreter.poll();
            return less(order, a, b) ? -1 : less(order, b, a) ? 1 : 0;
          });
    } catch (IllegalArgumentException _) {
      throw new LuaError("invalid order function for sorting");
    }
    for (int i = 0; i < items.length; i++) {
      table.rawset(i + 1, items[i]);
    }
    return LuaValue.NONE;
  }

  private static boolean less(LuaValue order, LuaValue a, LuaValue b) {
    if (!order.isnil()) {
      return order.call(a, b).toboolean();
    }
    boolean plain = a.type() == b.type() && a.isstring();
    if (!plain && a.metatag(LuaValue.LT).isnil() && b.metatag(LuaValue.LT).isnil()) {
      throw new LuaError(VariableNames.comparison(a, b));
    }
    return a.lt_b(b);
  }

  private static Varargs unpack(Varargs arguments) {
    LuaTable table = Args.table(arguments, 1);
    int first = Args.integer(arguments, 2, 1);
    long count =
        (arguments.isnil(3) ? table.length() : Args.integer(arguments, 3)) - (long) first + 1;
    if (count > MAX_RESULTS) {
      throw new LuaError("too many results to unpack");
    }
    LuaValue[] items = new LuaValue[(int) Math.max(count, 0)];
    Arrays.setAll(items, i -> table.rawget(first + i));
    return LuaValue.varargsOf(items);
  }
}
