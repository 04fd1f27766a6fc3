package dev.sceneloft.runtime.lua.jit;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.util.List;

/**
 * Operators and numeric loops. Numbers are worked on unboxed; anything else goes to the LuaJ method
 * that the interpreter calls, with its metamethods, coercions and errors.
 */
final class Arithmetic {
  private static final List<String> LOOP_VALUES = List.of("initial value", "limit", "step");

  private final Assembler out;
  private final CodeBuilder code;
  private final Registers registers;

  Arithmetic(Assembler out, Registers registers) {
    this.out = out;
    this.registers = registers;
    code = out.code;
  }

  /** {@code name} is that of both the operation on doubles and LuaJ's method. */
  void calculate(int pc, String name, int target, int... operands) {
    apply(
        pc,
        name,
        name,
        operands,
        () -> registers.storeNumber(target),
        () -> registers.store(target));
  }

  /** Pushes the answer. */
  void compare(int pc, String name, int... operands) {
    apply(pc, name, name + "_b", operands, () -> {}, () -> {});
  }

  private void apply(
      int pc, String operation, String method, int[] operands, Runnable unboxed, Runnable boxed) {
    Label general = code.newLabel();
    Label done = code.newLabel();
    for (int operand : operands) {
      registers.jumpUnlessNumber(operand, general);
    }
    for (int operand : operands) {
      registers.loadNumber(operand);
    }
    out.operation(operation);
    unboxed.run();
    code.goto_(done).labelBinding(general);
    out.at(pc);
    for (int operand : operands) {
      registers.load(operand);
    }
    out.send(method, operands.length - 1);
    boxed.run();
    code.labelBinding(done);
  }

  /** A loop's index, limit and step are in three registers from {@code index}. */
  void prepareLoop(int index) {
    for (int i = 0; i < LOOP_VALUES.size(); i++) {
      registers.load(index + i);
      code.loadConstant("'for' " + LOOP_VALUES.get(i) + " must be a number");
      out.operation("loopValue");
      registers.storeNumber(index + i);
    }
    step(index, "sub");
  }

  void repeatLoop(int index, Label body, Label exit) {
    step(index, "add");
    for (int i = 0; i < LOOP_VALUES.size(); i++) {
      registers.loadNumber(index + i);
    }
    out.operation("loopGoesOn");
    code.ifeq(exit);
    registers.move(index, index + 3);
    code.goto_(body);
  }

  private void step(int index, String operation) {
    registers.loadNumber(index);
    registers.loadNumber(index + 2);
    out.operation(operation);
    registers.storeNumber(index);
  }
}
