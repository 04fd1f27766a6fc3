package dev.sceneloft.runtime.lua.jit;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.util.BitSet;
import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;
import org.luaj.vm2.Upvaldesc;

/**
 * Where Lua's registers live. Each is two JVM locals: a value, and a double that counts while the
 * value is null. The JVM's own compiler removes most of the tests for null, so nothing here infers
 * types. A register that a closure captures stays boxed in LuaJ's stack, where upvalues point.
 *
 * <p>An operand is a register or a constant, in the encoding of Lua's instructions.
 */
final class Registers {
  private final Assembler out;
  private final CodeBuilder code;
  private final Prototype function;
  private final BitSet captured = new BitSet();

  Registers(Assembler out, Prototype function) {
    this.out = out;
    this.function = function;
    code = out.code;
    for (Prototype child : function.p) {
      for (Upvaldesc upvalue : child.upvalues) {
        if (upvalue.instack) {
          captured.set(upvalue.idx);
        }
      }
    }
  }

  /** Takes the parameters from LuaJ's stack, and makes every other register nil. */
  void enter() {
    for (int register = 0; register < function.maxstacksize; register++) {
      if (isLocal(register)) {
        if (register < function.numparams) {
          loadFromStack(register);
        } else {
          out.value(LuaValue.NIL);
        }
        code.astore(valueSlot(register)).dconst_0().dstore(numberSlot(register));
      }
    }
  }

  /** Writes every register to LuaJ's stack, from which an error's message is worded. */
  void spill() {
    for (int register = 0; register < function.maxstacksize; register++) {
      if (isLocal(register)) {
        load(register);
        storeToStack(register);
      }
    }
  }

  /** Pushes an operand, boxed. */
  void load(int operand) {
    loadUnboxed(operand);
    if (isLocal(operand)) {
      code.dload(numberSlot(operand));
      out.operation("box");
    }
  }

  /** Pushes an operand, or null if it is an unboxed number. */
  void loadUnboxed(int operand) {
    if (Lua.ISK(operand)) {
      out.value(function.k[Lua.INDEXK(operand)]);
    } else if (isLocal(operand)) {
      code.aload(valueSlot(operand));
    } else {
      loadFromStack(operand);
    }
  }

  /** Pushes an operand that is known to be a number, as a double. */
  void loadNumber(int operand) {
    if (isConstantNumber(operand)) {
      code.loadConstant(function.k[Lua.INDEXK(operand)].todouble());
      return;
    }
    loadUnboxed(operand);
    if (isLocal(operand)) {
      code.dload(numberSlot(operand));
    } else {
      code.dconst_0();
    }
    out.operation("number");
  }

  void jumpUnlessNumber(int operand, Label target) {
    if (!isConstantNumber(operand)) {
      loadUnboxed(operand);
      out.operation("isNumber");
      code.ifeq(target);
    }
  }

  /** Pops a value into a register. */
  void store(int register) {
    if (isLocal(register)) {
      code.astore(valueSlot(register));
    } else {
      storeToStack(register);
    }
  }

  /** Pops a double into a register. */
  void storeNumber(int register) {
    if (isLocal(register)) {
      code.dstore(numberSlot(register)).aconst_null();
    } else {
      out.invoke(LuaValue.class, "valueOf", double.class);
    }
    store(register);
  }

  void set(int register, LuaValue constant) {
    if (constant instanceof LuaNumber) {
      code.loadConstant(constant.todouble());
      storeNumber(register);
    } else {
      out.value(constant);
      store(register);
    }
  }

  void move(int from, int to) {
    if (isLocal(from) && isLocal(to)) {
      code.dload(numberSlot(from)).dstore(numberSlot(to));
      loadUnboxed(from);
    } else {
      load(from);
    }
    store(to);
  }

  private boolean isConstantNumber(int operand) {
    return Lua.ISK(operand) && function.k[Lua.INDEXK(operand)] instanceof LuaNumber;
  }

  private boolean isLocal(int operand) {
    return !Lua.ISK(operand) && !captured.get(operand);
  }

  private void loadFromStack(int register) {
    code.aload(Assembler.STACK).loadConstant(register).aaload();
  }

  private void storeToStack(int register) {
    code.aload(Assembler.STACK).swap().loadConstant(register).swap().aastore();
  }

  private static int valueSlot(int register) {
    return Assembler.REGISTERS + 3 * register;
  }

  private static int numberSlot(int register) {
    return valueSlot(register) + 1;
  }
}
