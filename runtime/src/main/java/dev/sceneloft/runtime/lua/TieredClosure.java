package dev.sceneloft.runtime.lua;

import dev.sceneloft.runtime.lua.jit.CompiledFunction;
import dev.sceneloft.runtime.lua.jit.OpenUpvalues;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Prototype;
import org.luaj.vm2.Varargs;

/** Every Lua function. Each call runs its compiled code if there is any yet, and LuaJ's if not. */
public final class TieredClosure extends LuaClosure {
  final Environment environment;

  /** LuaJ's patched interpreter calls this in place of its own constructor. */
  public TieredClosure(Prototype function, LuaValue globals) {
    super(function, globals);
    environment = (Environment) globals;
  }

  @Override
  protected Varargs execute(LuaValue[] stack, Varargs passed) {
    // Without a copy, LuaJ would write the results of `return 1, 2, ...` over the arguments.
    Varargs varargs = p.is_vararg == 0 ? NONE : Args.copy(passed);
    Interpreter interpreter = (Interpreter) environment.debuglib;
    TieredPrototype function = (TieredPrototype) p;
    CompiledFunction compiled = function.codeForCall(interpreter.machine.linker);
    if (compiled == null) {
      long before = interpreter.interpreted;
      Varargs results = super.execute(stack, varargs);
      function.warm(interpreter.interpreted - before);
      return results;
    }
    OpenUpvalues open = p.p.length > 0 ? new OpenUpvalues(stack) : null;
    interpreter.enter(this);
    try {
      return compiled.run(this, stack, varargs, interpreter, open);
    } catch (RuntimeException failure) {
      throw interpreter.locate(failure, stack);
    } finally {
      if (open != null) {
        open.closeFrom(0);
      }
      interpreter.onReturn();
    }
  }
}
