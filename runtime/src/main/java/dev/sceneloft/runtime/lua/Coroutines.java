package dev.sceneloft.runtime.lua;

import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** Lua's {@code coroutine}. Every one is tracked, so that none outlives its game. */
final class Coroutines implements AutoCloseable {
  private final Interpreter interpreter;
  private final Deque<Handle> running = new ArrayDeque<>();
  private final Map<Reference<?>, Fiber> alive = new HashMap<>();
  private final ReferenceQueue<Handle> dropped = new ReferenceQueue<>();
  private final Handle main;

  /** What Lua holds. The fiber does not refer back to it, so it can be found unreachable. */
  private static final class Handle extends LuaValue {
    final Fiber fiber;
    final int hash;
    @Nullable Reference<Handle> key;

    Handle(Fiber fiber, int hash) {
      this.fiber = fiber;
      this.hash = hash;
    }

    @Override
    public int type() {
      return TTHREAD;
    }

    @Override
    public String typename() {
      return "thread";
    }

    @Override
    public boolean isthread() {
      return true;
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  Coroutines(Interpreter interpreter) {
    this.interpreter = interpreter;
    main = new Handle(new Fiber(interpreter, LuaValue.NIL), 1);
    main.fiber.status = "running";
    running.push(main);
  }

  Library functions() {
    Library library = new Library("coroutine");
    library.define("create", this::create);
    library.define("status", arguments -> LuaValue.valueOf(handle(arguments).fiber.status));
    library.define(
        "running",
        _ -> LuaValue.varargsOf(running.element(), LuaValue.valueOf(running.size() == 1)));
    library.define(
        "resume",
        arguments -> {
          Handle handle = handle(arguments);
          try {
            return LuaValue.varargsOf(LuaValue.TRUE, resume(handle, arguments.subargs(2)));
          } catch (LuaError error) {
            return LuaValue.varargsOf(LuaValue.FALSE, error.getMessageObject());
          }
        });
    library.define(
        "wrap",
        arguments -> {
          Handle handle = create(arguments);
          return new Native("wrap" + handle.hash, passed -> resume(handle, passed));
        });
    library.define(
        "yield",
        arguments -> {
          if (running.size() == 1) {
            throw new LuaError("attempt to yield from outside a coroutine");
          }
          if (interpreter.hookDepth > interpreter.base) {
            throw new LuaError("attempt to yield out of a hook");
          }
          return running.element().fiber.suspend(arguments);
        });
    return library;
  }

  private Handle create(Varargs arguments) {
    for (Reference<?> key = dropped.poll(); key != null; key = dropped.poll()) {
      Optional.ofNullable(alive.remove(key)).ifPresent(Fiber::end);
    }
    Handle handle =
        new Handle(new Fiber(interpreter, Args.function(arguments, 1)), CoreFixes.hash(0));
    handle.key = new PhantomReference<>(handle, dropped);
    alive.put(handle.key, handle.fiber);
    return handle;
  }

  private Varargs resume(Handle handle, Varargs arguments) {
    String status = handle.fiber.status;
    if (!status.equals("suspended")) {
      throw new LuaError(
          "cannot resume " + (status.equals("dead") ? "dead" : "non-suspended") + " coroutine");
    }
    running.element().fiber.status = "normal";
    running.push(handle);
    try {
      return handle.fiber.resume(arguments);
    } finally {
      running.pop();
      running.element().fiber.status = "running";
      if (handle.fiber.status.equals("dead")) {
        alive.remove(handle.key);
      }
    }
  }

  private static Handle handle(Varargs arguments) {
    if (!(arguments.arg1() instanceof Handle handle)) {
      throw Args.expected(arguments, 1, "coroutine");
    }
    return handle;
  }

  @Override
  public void close() {
    alive.values().forEach(Fiber::end);
    alive.clear();
  }
}
