package dev.sceneloft.runtime.lua;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.lib.DebugLib;

/** Rewords LuaJ's complaint about an instruction so that it names the variable at fault. */
final class VariableNames {
  private static final Pattern BAD_ARGUMENT = Pattern.compile("(?s)(bad argument #\\d+)( \\(.*)");

  private final LuaClosure closure;
  private final LuaValue[] registers;
  private final int pc;

  VariableNames(LuaClosure closure, LuaValue[] registers, int pc) {
    this.closure = closure;
    this.registers = registers;
    this.pc = pc;
  }

  String explain(String complaint) {
    int instruction = closure.p.code[pc];
    int a = Lua.GETARG_A(instruction);
    int b = Lua.GETARG_B(instruction);
    int c = Lua.GETARG_C(instruction);
    boolean aboutTypes = complaint.contains("attempt to") || complaint.contains("index expected");
    return switch (Lua.GET_OPCODE(instruction)) {
      case Lua.OP_CALL, Lua.OP_TAILCALL, Lua.OP_TFORCALL -> call(complaint, a);
      case Lua.OP_GETTABLE, Lua.OP_SELF -> aboutTypes ? attempt("index", b) : complaint;
      case Lua.OP_SETTABLE -> aboutTypes ? store(operand(a), b, attempt("index", a)) : complaint;
      case Lua.OP_GETTABUP -> aboutTypes ? upvalue(b) : complaint;
      case Lua.OP_SETTABUP ->
          aboutTypes ? store(closure.upValues[a].getValue(), b, upvalue(a)) : complaint;
      case Lua.OP_ADD, Lua.OP_SUB, Lua.OP_MUL, Lua.OP_DIV, Lua.OP_MOD, Lua.OP_POW ->
          aboutTypes
              ? attempt(
                  "perform arithmetic on",
                  operand(b).isnumber() || (operand(c).isnil() && !operand(b).isnil()) ? c : b)
              : complaint;
      case Lua.OP_UNM -> aboutTypes ? attempt("perform arithmetic on", b) : complaint;
      case Lua.OP_LEN -> aboutTypes ? attempt("get length of", b) : complaint;
      case Lua.OP_CONCAT ->
          aboutTypes
              ? attempt(
                  "concatenate",
                  IntStream.rangeClosed(b, c)
                      .filter(i -> !operand(i).isstring())
                      .findFirst()
                      .orElse(b))
              : complaint;
      case Lua.OP_LT, Lua.OP_LE -> aboutTypes ? comparison(operand(b), operand(c)) : complaint;
      default -> complaint;
    };
  }

  static String comparison(LuaValue left, LuaValue right) {
    return "attempt to compare "
        + (left.type() == right.type()
            ? "two " + left.typename() + " values"
            : left.typename() + " with " + right.typename());
  }

  private String call(String complaint, int callee) {
    if (!operand(callee).isfunction() && complaint.startsWith("attempt to call")) {
      return attempt("call", callee);
    }
    Matcher argument = BAD_ARGUMENT.matcher(complaint);
    String name = name(callee, "name");
    return argument.matches() && name != null
        ? argument.group(1) + " to '" + name + "'" + argument.group(2)
        : complaint;
  }

  private String store(LuaValue table, int key, String otherwise) {
    return table.istable() ? "table index is " + (operand(key).isnil() ? "nil" : "NaN") : otherwise;
  }

  private String upvalue(int index) {
    return "attempt to index upvalue '%s' (a %s value)"
        .formatted(closure.p.upvalues[index].name, closure.upValues[index].getValue().typename());
  }

  private String attempt(String action, int index) {
    String type = "a " + operand(index).typename() + " value";
    String name = Lua.ISK(index) ? null : name(index, "name");
    return "attempt to "
        + action
        + " "
        + (name == null ? type : name(index, "namewhat") + " '" + name + "' (" + type + ")");
  }

  private @Nullable String name(int register, String part) {
    Object found = DebugLib.getobjname(closure.p, pc, register);
    return found == null ? null : (String) LuaJInternals.field(found.getClass(), part).get(found);
  }

  private LuaValue operand(int index) {
    return Lua.ISK(index)
        ? closure.p.k[Lua.INDEXK(index)]
        : requireNonNullElse(registers[index], LuaValue.NIL);
  }
}
