package dev.sceneloft.runtime.script;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;

/** Small questions about compiled Lua. */
final class Bytecode {
  private Bytecode() {}

  /** A chunk and every function in it, outer ones first. */
  static List<Prototype> functions(Prototype chunk) {
    List<Prototype> functions = new ArrayList<>(List.of(chunk));
    for (int i = 0; i < functions.size(); i++) {
      Collections.addAll(functions, functions.get(i).p);
    }
    return functions;
  }

  /** The constant that an operand names, or null for a register. */
  static @Nullable LuaValue constant(Prototype function, int operand) {
    return Lua.ISK(operand) ? function.k[Lua.INDEXK(operand)] : null;
  }

  /** The name of the global that an instruction assigns, or null. */
  static @Nullable String globalWritten(Prototype function, int pc) {
    int instruction = function.code[pc];
    boolean global =
        Lua.GET_OPCODE(instruction) == Lua.OP_SETTABUP
            && function.upvalues[Lua.GETARG_A(instruction)].name.tojstring().equals("_ENV");
    return global && constant(function, Lua.GETARG_B(instruction)) instanceof LuaString name
        ? name.tojstring()
        : null;
  }

  /**
   * The keys of the table constructor that is assigned to a global, in source order, with lines.
   */
  static SequencedMap<String, Integer> constructorKeys(Prototype chunk, String global) {
    SequencedMap<String, Integer> keys = new LinkedHashMap<>();
    int end =
        IntStream.range(0, chunk.code.length)
            .filter(pc -> global.equals(globalWritten(chunk, pc)))
            .findFirst()
            .orElse(0);
    int table = Lua.GETARG_C(chunk.code[end]);
    for (int pc = end - 1; pc >= 0; pc--) {
      int instruction = chunk.code[pc];
      if (Lua.GETARG_A(instruction) != table) {
        continue;
      }
      if (Lua.GET_OPCODE(instruction) == Lua.OP_NEWTABLE) {
        break;
      }
      if (Lua.GET_OPCODE(instruction) == Lua.OP_SETTABLE
          && constant(chunk, Lua.GETARG_B(instruction)) instanceof LuaString key) {
        keys.putFirst(key.tojstring(), chunk.lineinfo[pc]);
      }
    }
    return keys;
  }
}
