package dev.sceneloft.runtime.lua.jit;

import static org.luaj.vm2.Lua.*;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.util.Arrays;
import org.luaj.vm2.Buffer;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaNil;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;
import org.luaj.vm2.UpValue;

/** Turns each instruction of a function into what {@code LuaClosure.execute} does for it. */
final class Translator {
  private final Assembler out;
  private final CodeBuilder code;
  private final Prototype function;
  private final Linker linker;
  private final Registers registers;
  private final Arithmetic arithmetic;
  private final Calls calls;
  private final Indexing fields;
  private final Label[] labels;

  Translator(Assembler out, Prototype function, Linker linker) {
    this.out = out;
    this.function = function;
    this.linker = linker;
    code = out.code;
    registers = new Registers(out, function);
    arithmetic = new Arithmetic(out, registers);
    calls = new Calls(out, registers, function);
    fields = new Indexing(out, registers, function, linker);
    labels = new Label[function.code.length];
    Arrays.setAll(labels, _ -> code.newLabel());
  }

  void translate() {
    registers.enter();
    for (int pc = 0; pc < labels.length; pc++) {
      code.labelBinding(labels[pc]);
      translate(pc, function.code[pc]);
    }
    Label failed = code.newBoundLabel();
    code.exceptionCatch(labels[0], failed, failed, Assembler.describe(RuntimeException.class));
    registers.spill();
    code.athrow();
  }

  private void translate(int pc, int instruction) {
    int a = GETARG_A(instruction);
    int b = GETARG_B(instruction);
    int c = GETARG_C(instruction);
    switch (GET_OPCODE(instruction)) {
      case OP_MOVE -> registers.move(b, a);
      case OP_LOADK -> registers.set(a, function.k[GETARG_Bx(instruction)]);
      case OP_LOADBOOL -> {
        registers.set(a, LuaValue.valueOf(b != 0));
        if (c != 0) {
          code.goto_(labels[pc + 2]);
        }
      }
      case OP_LOADNIL -> {
        for (int register = a; register <= a + b; register++) {
          registers.set(register, LuaValue.NIL);
        }
      }
      case OP_GETUPVAL -> {
        loadUpvalue(b);
        registers.store(a);
      }
      case OP_SETUPVAL -> {
        findUpvalue(b);
        registers.load(a);
        out.invoke(UpValue.class, "setValue", LuaValue.class);
      }
      case OP_ADD -> arithmetic.calculate(pc, "add", a, b, c);
      case OP_SUB -> arithmetic.calculate(pc, "sub", a, b, c);
      case OP_MUL -> arithmetic.calculate(pc, "mul", a, b, c);
      case OP_DIV -> arithmetic.calculate(pc, "div", a, b, c);
      case OP_MOD -> arithmetic.calculate(pc, "mod", a, b, c);
      case OP_POW -> arithmetic.calculate(pc, "pow", a, b, c);
      case OP_UNM -> arithmetic.calculate(pc, "neg", a, b);
      case OP_NOT -> unary("not", a, b);
      case OP_EQ -> compare(pc, "eq", a, b, c);
      case OP_LT -> compare(pc, "lt", a, b, c);
      case OP_LE -> compare(pc, "lteq", a, b, c);
      case OP_TEST -> test(pc, a, c);
      case OP_TESTSET -> {
        test(pc, b, c);
        registers.move(b, a);
      }
      case OP_JMP -> jump(pc, a);
      case OP_TFORLOOP -> {
        registers.loadUnboxed(a + 1);
        code.instanceOf(Assembler.describe(LuaNil.class)).ifne(labels[pc + 1]);
        registers.move(a + 1, a);
        code.goto_(destination(pc));
      }
      case OP_CALL -> calls.call(pc, a, b - 1, c - 1, labels[pc + 1]);
      case OP_VARARG -> calls.varargs(a, b - 1);
      default -> {
        out.at(pc);
        translateTracked(pc, instruction, a, b, c);
      }
    }
  }

  /** The instructions that the {@link Tracker} always hears of. */
  private void translateTracked(int pc, int instruction, int a, int b, int c) {
    switch (GET_OPCODE(instruction)) {
      case OP_GETTABUP -> {
        loadUpvalue(b);
        fields.get(a, c);
      }
      case OP_GETTABLE -> {
        registers.load(b);
        fields.get(a, c);
      }
      case OP_SELF -> {
        registers.move(b, a + 1);
        registers.load(b);
        fields.get(a, c);
      }
      case OP_SETTABUP -> {
        loadUpvalue(a);
        fields.set(b, c);
      }
      case OP_SETTABLE -> {
        registers.load(a);
        fields.set(b, c);
      }
      case OP_NEWTABLE -> {
        code.loadConstant(b).loadConstant(c);
        out.operation("table");
        registers.store(a);
      }
      case OP_LEN -> unary("len", a, b);
      case OP_CONCAT -> concatenate(a, b, c);
      case OP_FORPREP -> {
        arithmetic.prepareLoop(a);
        code.goto_(destination(pc));
      }
      case OP_FORLOOP -> arithmetic.repeatLoop(a, destination(pc), labels[pc + 1]);
      case OP_TFORCALL -> calls.callIterator(pc, a, c);
      case OP_TAILCALL -> calls.tailCall(pc, a, b - 1);
      case OP_RETURN -> calls.returnValues(pc, a, b - 1);
      case OP_SETLIST -> calls.fillList(pc, a, b, (c - 1) * LFIELDS_PER_FLUSH);
      case OP_CLOSURE -> closure(a, function.p[GETARG_Bx(instruction)]);
      // The rest only occur in functions that are far too long to get here.
      default -> throw new IllegalStateException("opcode " + GET_OPCODE(instruction));
    }
  }

  private void findUpvalue(int index) {
    code.aload(Assembler.CLOSURE)
        .getfield(
            Assembler.describe(LuaClosure.class), "upValues", Assembler.describe(UpValue[].class))
        .loadConstant(index)
        .aaload();
  }

  private void loadUpvalue(int index) {
    findUpvalue(index);
    out.invoke(UpValue.class, "getValue");
  }

  private void unary(String method, int target, int operand) {
    registers.load(operand);
    out.send(method, 0);
    registers.store(target);
  }

  private void concatenate(int target, int first, int last) {
    if (last == first + 1) {
      registers.load(first);
      registers.load(last);
      out.send("concat", 1);
    } else {
      registers.load(last);
      out.send("buffer", 0);
      for (int register = last - 1; register >= first; register--) {
        registers.load(register);
        code.swap();
        out.invoke(LuaValue.class, "concat", Buffer.class);
      }
      out.invoke(Buffer.class, "value");
    }
    registers.store(target);
  }

  private void compare(int pc, String name, int wanted, int left, int right) {
    arithmetic.compare(pc, name, left, right);
    skipUnless(pc, wanted);
  }

  private void test(int pc, int register, int wanted) {
    registers.loadUnboxed(register);
    out.operation("isTrue");
    skipUnless(pc, wanted);
  }

  /** Pops a boolean, and skips the next instruction if it is not the one wanted. */
  private void skipUnless(int pc, int wanted) {
    code.branch(wanted != 0 ? Opcode.IFEQ : Opcode.IFNE, labels[pc + 2]);
  }

  private void jump(int pc, int closing) {
    if (GETARG_sBx(function.code[pc]) < 0) {
      out.at(pc);
    }
    if (closing > 0) {
      code.aload(Assembler.OPEN).loadConstant(closing - 1);
      out.invoke(OpenUpvalues.class, "closeFrom", int.class);
    }
    code.goto_(destination(pc));
  }

  private Label destination(int pc) {
    return labels[pc + 1 + GETARG_sBx(function.code[pc])];
  }

  private void closure(int target, Prototype child) {
    code.aload(Assembler.OPEN);
    out.constant(Linker.class, linker);
    out.constant(Prototype.class, child);
    code.aload(Assembler.CLOSURE);
    out.invoke(Linker.class, "closure", Prototype.class, LuaClosure.class);
    code.aload(Assembler.CLOSURE);
    out.invoke(OpenUpvalues.class, "bind", LuaClosure.class, LuaClosure.class);
    registers.store(target);
  }
}
