package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.lua.Environment;
import dev.sceneloft.runtime.lua.Interpreter;
import dev.sceneloft.runtime.problem.BadInput;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.luaj.vm2.LuaBoolean;
import org.luaj.vm2.LuaNil;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Lua values that can leave a script, to be saved or sent: no functions, and no cycles. */
public final class PlainData {
  private static final int MAX_DEPTH = 32;

  private PlainData() {}

  /** A deep copy. A ghost's nodes are left out, because no other tree may come by them. */
  public static LuaValue copyOf(LuaValue value) {
    return copyOf(value, 0);
  }

  private static LuaValue copyOf(LuaValue value, int depth) {
    checkDepth(depth);
    Interpreter.current().poll();
    return switch (value) {
      case NodeHandle handle when handle.node.isGhost() -> LuaValue.NIL;
      case LuaNil _, LuaBoolean _, LuaNumber _, LuaString _, NodeHandle _ -> value;
      case LuaVector vector -> vector.like(vector.toVector());
      case LuaTable table -> {
        LuaTable copy = new LuaTable();
        for (LuaValue key : table.keys()) {
          LuaValue twin = copyOf(key, depth + 1);
          if (!twin.isnil()) {
            copy.rawset(twin, copyOf(table.rawget(key), depth + 1));
          }
        }
        yield copy;
      }
      default -> throw unfit(value);
    };
  }

  public static Map<LuaValue, LuaValue> entriesOf(LuaTable table) {

    Map<LuaValue, LuaValue> entries = new LinkedHashMap<>();
    Function<LuaValue, Varargs> next =
        table instanceof Environment globals ? globals::nextOwn : table::next;
    for (Varargs entry = next.apply(LuaValue.NIL);
        !entry.isnil(1);
        entry = next.apply(entry.arg1())) {
      entries.put(entry.arg1(), entry.arg(2));
    }
    return entries;
  }

  public static void checkDepth(int depth) {
    if (depth > MAX_DEPTH) {
      throw new BadInput(
          "a table that contains itself, or is nested more than "
              + MAX_DEPTH
              + " deep, cannot be sent or saved");
    }
  }

  public static BadInput unfit(LuaValue value) {
    return new BadInput(
        "a "
            + value.typename()
            + " cannot be sent or saved; use numbers, strings, booleans, vectors and tables of them");
  }
}
