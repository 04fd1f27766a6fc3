package dev.sceneloft.runtime.lua.jit;

import static java.util.Objects.requireNonNull;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.luaj.vm2.LuaValue;

/** Writes the body of {@link CompiledFunction#run}, in terms of Java's classes and objects. */
final class Assembler {
  // The JVM's local variables: the parameters, the results of an open-ended call, the registers.
  static final int CLOSURE = 1;
  static final int STACK = 2;
  static final int VARARGS = 3;
  static final int TRACKER = 4;
  static final int OPEN = 5;
  static final int RESULTS = 6;
  static final int REGISTERS = 7;

  private static final Map<String, Method> OPERATIONS =
      Arrays.stream(Operations.class.getDeclaredMethods())
          .collect(Collectors.toMap(Method::getName, method -> method));

  final CodeBuilder code;

  private final Constants constants;

  Assembler(CodeBuilder code, Constants constants) {
    this.code = code;
    this.constants = constants;
  }

  static ClassDesc describe(Class<?> type) {
    return type.describeConstable().orElseThrow();
  }

  static MethodTypeDesc describe(Method method) {
    List<ClassDesc> parameters =
        Arrays.stream(method.getParameterTypes()).map(Assembler::describe).toList();
    return MethodTypeDesc.of(describe(method.getReturnType()), parameters);
  }

  <T> void constant(Class<T> type, T value) {
    constants.load(code, type, value);
  }

  void value(LuaValue value) {
    constant(LuaValue.class, value);
  }

  /** Tells the {@link Tracker} which instruction is running. */
  void at(int pc) {
    code.aload(TRACKER).loadConstant(pc);
    invoke(Tracker.class, "at", int.class);
  }

  /** Calls one of the {@link Operations}. */
  void operation(String name) {
    invoke(requireNonNull(OPERATIONS.get(name), name));
  }

  /** Calls a method of a Lua value that takes {@code count} other values. */
  void send(String name, int count) {
    Class<?>[] parameters = new Class<?>[count];
    Arrays.fill(parameters, LuaValue.class);
    invoke(LuaValue.class, name, parameters);
  }

  void invoke(Class<?> owner, String name, Class<?>... parameters) {
    try {
      invoke(owner.getDeclaredMethod(name, parameters));
    } catch (NoSuchMethodException e) {
      throw new LinkageError(owner + " has no method " + name, e);
    }
  }

  private void invoke(Method method) {
    Class<?> owner = method.getDeclaringClass();
    Opcode virtual = owner.isInterface() ? Opcode.INVOKEINTERFACE : Opcode.INVOKEVIRTUAL;
    code.invoke(
        Modifier.isStatic(method.getModifiers()) ? Opcode.INVOKESTATIC : virtual,
        describe(owner),
        method.getName(),
        describe(method),
        owner.isInterface());
  }
}
