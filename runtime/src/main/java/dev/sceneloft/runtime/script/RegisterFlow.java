package dev.sceneloft.runtime.script;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;

/** Follows what each register of one function may hold, instruction by instruction. */
final class RegisterFlow {
  private final Isolation script;
  private final Prototype function;
  private final List<Isolation.Cell> upvalues;
  private final List<Isolation.Cell> parameters;
  private final Isolation.Cell extraArguments;
  private final Isolation.Cell results;
  private final long[] innerBits;

  /** Registers that inner functions capture, and so may change at any time. */
  private final Map<Integer, Isolation.Cell> captured = new HashMap<>();

  private long[] registers = new long[0];

  RegisterFlow(Isolation script, Prototype function, List<Isolation.Cell> upvalues) {
    this.script = script;
    this.function = function;
    this.upvalues = upvalues;
    parameters = Stream.generate(() -> script.new Cell()).limit(function.numparams).toList();
    extraArguments = script.new Cell();
    results = script.new Cell();
    innerBits = new long[function.p.length];
  }

  void registerInner() {
    for (int i = 0; i < innerBits.length; i++) {
      innerBits[i] =
          script.register(
              function.p[i],
              Arrays.stream(function.p[i].upvalues)
                  .map(upvalue ->
                      upvalue.instack
                          ? captured.computeIfAbsent((int) upvalue.idx, _ -> script.new Cell())
                          : upvalues.get(upvalue.idx))
                  .toList());
    }
  }

  /** Takes in the arguments of one call, and gives what the function may return. */
  long call(long[] arguments) {
    for (int i = 0; i < Math.max(arguments.length, parameters.size() + 1); i++) {
      (i < parameters.size() ? parameters.get(i) : extraArguments)
          .add(arguments[Math.min(i, arguments.length - 1)]);
    }
    return results.bits;
  }

  /** Goes through the function until no instruction sees anything new. */
  void follow() {
    long[][] before = new long[function.code.length][];
    BitSet due = new BitSet();
    registers = new long[function.maxstacksize + 1];
    for (int i = 0; i < parameters.size(); i++) {
      set(i, parameters.get(i).bits);
    }
    arrive(before, due, 0);
    for (int pc = due.nextSetBit(0); pc >= 0; pc = due.nextSetBit(0)) {
      due.clear(pc);
      registers = before[pc].clone();
      script.line = function.lineinfo[pc];
      step(function.code[pc]);
      share(pc);
      for (int next : successors(pc)) {
        arrive(before, due, next);
      }
    }
  }

  /** A register is used for other things outside its variable's scope, and those are not shared. */
  private void share(int pc) {
    captured.forEach((register, cell) -> {
      if (function.getlocalname(register + 1, pc) != null
          || function.getlocalname(register + 1, pc + 1) != null) {
        cell.add(registers[register]);
      }
    });
  }

  private void arrive(long[][] before, BitSet due, int pc) {
    long[] known = before[pc];
    long[] merged = registers.clone();
    if (known != null) {
      Arrays.setAll(merged, i -> merged[i] | known[i]);
    }
    if (!Arrays.equals(merged, known)) {
      before[pc] = merged;
      due.set(pc);
    }
  }

  private int[] successors(int pc) {
    int instruction = function.code[pc];
    int jump = pc + 1 + Lua.GETARG_sBx(instruction);
    return switch (Lua.GET_OPCODE(instruction)) {
      case Lua.OP_RETURN, Lua.OP_TAILCALL -> new int[0];
      case Lua.OP_JMP, Lua.OP_FORPREP -> new int[] {jump};
      case Lua.OP_FORLOOP, Lua.OP_TFORLOOP -> new int[] {pc + 1, jump};
      case Lua.OP_EQ, Lua.OP_LT, Lua.OP_LE, Lua.OP_TEST, Lua.OP_TESTSET ->
          new int[] {pc + 1, pc + 2};
      case Lua.OP_LOADBOOL -> new int[] {Lua.GETARG_C(instruction) == 0 ? pc + 1 : pc + 2};
      case Lua.OP_SETLIST -> new int[] {Lua.GETARG_C(instruction) == 0 ? pc + 2 : pc + 1};
      default -> new int[] {pc + 1};
    };
  }

  private void step(int instruction) {
    int a = Lua.GETARG_A(instruction);
    int b = Lua.GETARG_B(instruction);
    int c = Lua.GETARG_C(instruction);
    switch (Lua.GET_OPCODE(instruction)) {
      case Lua.OP_MOVE -> set(a, get(b));
      case Lua.OP_TESTSET -> set(a, get(a) | get(b));
      case Lua.OP_LOADK, Lua.OP_LOADBOOL, Lua.OP_NEWTABLE, Lua.OP_NOT -> set(a, 0);
      case Lua.OP_LOADNIL -> Arrays.fill(registers, a, a + b + 1, 0);
      case Lua.OP_GETUPVAL -> set(a, ordinary(b).bits);
      case Lua.OP_SETUPVAL -> ordinary(b).add(get(a));
      case Lua.OP_GETTABUP -> set(a, script.read(upvalues.get(b).bits, key(c), false));
      case Lua.OP_GETTABLE -> set(a, script.read(get(b), key(c), false));
      case Lua.OP_SETTABUP -> script.write(upvalues.get(a).bits, key(b), get(c));
      case Lua.OP_SETTABLE -> script.write(get(a), key(b), get(c));
      case Lua.OP_SELF -> {
        long receiver = get(b);
        set(a, script.read(receiver, key(c), true));
        set(a + 1, receiver);
      }
      case Lua.OP_ADD, Lua.OP_SUB, Lua.OP_MUL, Lua.OP_DIV, Lua.OP_MOD, Lua.OP_POW ->
          set(a, script.operate(get(b) | get(c)));
      case Lua.OP_UNM, Lua.OP_LEN -> set(a, script.operate(get(b)));
      case Lua.OP_CONCAT -> set(a, script.operate(union(b, c + 1)));
      case Lua.OP_LT, Lua.OP_LE -> script.operate(get(b) | get(c));
      case Lua.OP_CALL -> setFrom(a, invoke(a, b));
      case Lua.OP_TAILCALL -> results.add(invoke(a, b));
      case Lua.OP_TFORCALL -> setFrom(a + 3, invoke(a, 3));
      case Lua.OP_TFORLOOP -> set(a, get(a) | get(a + 1));
      case Lua.OP_FORLOOP -> set(a + 3, 0);
      case Lua.OP_RETURN -> results.add(union(a, b == 0 ? registers.length : a + b - 1));
      case Lua.OP_SETLIST -> script.keep(union(a + 1, b == 0 ? registers.length : a + b + 1));
      case Lua.OP_CLOSURE -> set(a, innerBits[Lua.GETARG_Bx(instruction)]);
      case Lua.OP_VARARG -> setFrom(a, extraArguments.bits);
      case Lua.OP_JMP, Lua.OP_EQ, Lua.OP_TEST, Lua.OP_FORPREP -> {}
      default -> script.refuse("is too large to be followed");
    }
  }

  /** Calls register {@code a} with {@code count - 1} arguments or, for 0, with all above it. */
  private long invoke(int a, int count) {
    int end = count == 0 ? registers.length : a + count;
    script.pass(union(a + 1, end));
    return script.call(
        get(a),
        IntStream.rangeClosed(a + 1, count == 0 ? end - 1 : end)
            .mapToLong(i -> i < end ? get(i) : 0)
            .toArray());
  }

  private Isolation.Cell ordinary(int upvalue) {
    if ((upvalues.get(upvalue).bits & Isolation.GLOBALS) != 0) {
      script.refuse("uses _ENV");
    }
    return upvalues.get(upvalue);
  }

  private @Nullable LuaValue key(int operand) {
    script.keep(get(operand));
    return Bytecode.constant(function, operand);
  }

  private long union(int from, int to) {
    return IntStream.range(from, to).mapToLong(this::get).reduce(0, (x, y) -> x | y);
  }

  private long get(int operand) {
    if (Lua.ISK(operand)) {
      return 0;
    }
    Isolation.Cell cell = captured.get(operand);
    return registers[operand] | (cell == null ? 0 : cell.bits);
  }

  private void set(int register, long value) {
    registers[register] = value;
  }

  /** Any number of results may land from a register on. */
  private void setFrom(int register, long value) {
    Arrays.fill(registers, register, registers.length, value);
  }
}
