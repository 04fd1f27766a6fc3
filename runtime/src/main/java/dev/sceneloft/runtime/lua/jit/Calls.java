package dev.sceneloft.runtime.lua.jit;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.constant.ClassDesc;
import java.util.function.DoubleUnaryOperator;
import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;
import org.luaj.vm2.Varargs;

/** The instructions that pass lists of values: calls, returns, {@code ...} and constructors. */
final class Calls {
  /** As a count: all that the instruction before has left, or the one after will take. */
  private static final int OPEN_ENDED = -1;

  /** LuaJ passes this many arguments without packing them. */
  private static final int MAX_UNPACKED = 3;

  private static final ClassDesc NUMBER_FUNCTION = Assembler.describe(NumberFunction.class);

  private final Assembler out;
  private final CodeBuilder code;
  private final Registers registers;
  private final Prototype function;

  Calls(Assembler out, Registers registers, Prototype function) {
    this.out = out;
    this.registers = registers;
    this.function = function;
    code = out.code;
  }

  void call(int pc, int callee, int arguments, int results, Label next) {
    if (arguments == 1 && results == 1) {
      tryUnboxedCall(callee, next);
    }
    out.at(pc);
    registers.load(callee);
    if (arguments == OPEN_ENDED
        || arguments > MAX_UNPACKED
        || results == OPEN_ENDED
        || results > 1) {
      invoke(pc, callee + 1, arguments);
      unpack(callee, results);
      return;
    }
    for (int i = 1; i <= arguments; i++) {
      registers.load(callee + i);
    }
    out.send("call", arguments);
    if (results == 0) {
      code.pop();
    } else {
      registers.store(callee);
    }
  }

  /** The operator is called from here, not from a helper, so that the JVM sees which one it is. */
  private void tryUnboxedCall(int callee, Label next) {
    Label general = code.newLabel();
    registers.loadUnboxed(callee);
    code.instanceOf(NUMBER_FUNCTION).ifeq(general);
    registers.jumpUnlessNumber(callee + 1, general);
    registers.loadUnboxed(callee);
    code.checkcast(NUMBER_FUNCTION);
    out.invoke(NumberFunction.class, "operator");
    registers.loadNumber(callee + 1);
    out.invoke(DoubleUnaryOperator.class, "applyAsDouble", double.class);
    out.operation("unsignZero");
    registers.storeNumber(callee);
    code.goto_(next).labelBinding(general);
  }

  void tailCall(int pc, int callee, int arguments) {
    registers.load(callee);
    pack(pc, callee + 1, arguments);
    out.operation("tailCall");
    code.areturn();
  }

  void callIterator(int pc, int iterator, int results) {
    registers.load(iterator);
    invoke(pc, iterator + 1, 2);
    unpack(iterator + 3, results);
  }

  void returnValues(int pc, int first, int count) {
    pack(pc, first, count);
    code.areturn();
  }

  void varargs(int first, int count) {
    code.aload(Assembler.VARARGS);
    unpack(first, count);
  }

  /** Puts the registers above a table into it, after index {@code after}. Zero means open-ended. */
  void fillList(int pc, int table, int count, int after) {
    if (count > 0) {
      registers.load(table);
      code.loadConstant(after + count);
      out.invoke(LuaValue.class, "presize", int.class);
    }
    registers.load(table);
    code.loadConstant(after);
    pack(pc, table + 1, count > 0 ? count : OPEN_ENDED);
    out.operation("append");
  }

  private void invoke(int pc, int first, int count) {
    pack(pc, first, count);
    out.invoke(LuaValue.class, "invoke", Varargs.class);
  }

  /** Pushes some registers as one {@link Varargs}. */
  private void pack(int pc, int first, int count) {
    if (count == 1) {
      registers.load(first);
      return;
    }
    int fixed = count == OPEN_ENDED ? Lua.GETARG_A(function.code[pc - 1]) - first : count;
    if (fixed > 0) {
      code.loadConstant(fixed).anewarray(Assembler.describe(LuaValue.class));
      for (int i = 0; i < fixed; i++) {
        code.dup().loadConstant(i);
        registers.load(first + i);
        code.aastore();
      }
    }
    if (count == OPEN_ENDED) {
      code.aload(Assembler.RESULTS);
    } else {
      out.value(LuaValue.NONE);
    }
    if (fixed > 0) {
      out.operation("join");
    }
  }

  /** Pops a {@link Varargs} into some registers. */
  private void unpack(int first, int count) {
    code.astore(Assembler.RESULTS);
    for (int i = 0; i < count; i++) {
      code.aload(Assembler.RESULTS).loadConstant(i + 1);
      out.invoke(Varargs.class, "arg", int.class);
      registers.store(first + i);
    }
  }
}
