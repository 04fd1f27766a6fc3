package dev.sceneloft.runtime.lua.jit;

import static org.luaj.vm2.Lua.INDEXK;
import static org.luaj.vm2.Lua.ISK;

import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;

/** Reads and writes of fields. Each takes the value to index from the JVM's stack. */
final class Indexing {
  private final Assembler out;
  private final CodeBuilder code;
  private final Registers registers;
  private final Prototype function;
  private final Linker linker;

  Indexing(Assembler out, Registers registers, Prototype function, Linker linker) {
    this.out = out;
    this.registers = registers;
    this.function = function;
    this.linker = linker;
    code = out.code;
  }

  void get(int target, int key) {
    LuaString name = nameOf(key);
    Label done = tryShortcuts(name, shortcut -> read(shortcut, target));
    if (name != null) {
      tryKnown(name, target, done);
    }
    // Sent from here, the JVM sees what kind of value this one place reads from.
    registers.load(key);
    out.send("get", 1);
    registers.store(target);
    code.labelBinding(done);
  }

  void set(int key, int value) {
    Label done = tryShortcuts(nameOf(key), shortcut -> write(shortcut, value));
    registers.load(key);
    registers.load(value);
    out.send("set", 2);
    code.labelBinding(done);
  }

  private void tryKnown(LuaString name, int target, Label done) {
    Label unknown = code.newLabel();
    code.dup();
    out.constant(Linker.Lookup.class, linker.lookup(name));
    code.swap();
    out.invoke(Linker.Lookup.class, "known", LuaValue.class);
    code.dup().ifnull(unknown);
    registers.store(target);
    code.pop().goto_(done).labelBinding(unknown).pop();
  }

  /** The functions are constants, so the JVM inlines them. Returns where they go on. */
  private Label tryShortcuts(@Nullable LuaString name, Consumer<Shortcut<?>> use) {
    Label done = code.newLabel();
    for (Shortcut<?> shortcut : name == null ? List.<Shortcut<?>>of() : linker.shortcuts(name)) {
      Label other = code.newLabel();
      code.dup();
      out.constant(Class.class, shortcut.owner());
      code.swap();
      out.invoke(Class.class, "isInstance", Object.class);
      code.ifeq(other);
      use.accept(shortcut);
      code.goto_(done).labelBinding(other);
    }
    return done;
  }

  private void read(Shortcut<?> shortcut, int target) {
    ToDoubleFunction<?> number = shortcut.readNumber();
    if (number != null) {
      out.constant(ToDoubleFunction.class, number);
      code.swap();
      out.invoke(ToDoubleFunction.class, "applyAsDouble", Object.class);
      out.operation("unsignZero");
      registers.storeNumber(target);
    } else {
      out.constant(Function.class, shortcut.read());
      code.swap();
      out.invoke(Function.class, "apply", Object.class);
      code.checkcast(Assembler.describe(LuaValue.class));
      registers.store(target);
    }
  }

  private void write(Shortcut<?> shortcut, int value) {
    Label boxed = code.newLabel();
    Label done = code.newLabel();
    ObjDoubleConsumer<?> number = shortcut.writeNumber();
    if (number != null && !ISK(value)) {
      registers.jumpUnlessNumber(value, boxed);
      out.constant(ObjDoubleConsumer.class, number);
      code.swap();
      registers.loadNumber(value);
      out.invoke(ObjDoubleConsumer.class, "accept", Object.class, double.class);
      code.goto_(done);
    }
    code.labelBinding(boxed);
    out.constant(BiConsumer.class, shortcut.write());
    code.swap();
    registers.load(value);
    out.invoke(BiConsumer.class, "accept", Object.class, Object.class);
    code.labelBinding(done);
  }

  private @Nullable LuaString nameOf(int key) {
    return ISK(key) && function.k[INDEXK(key)] instanceof LuaString name ? name : null;
  }
}
