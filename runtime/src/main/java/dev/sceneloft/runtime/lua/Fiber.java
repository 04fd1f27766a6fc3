package dev.sceneloft.runtime.lua;

import java.util.List;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/**
 * The body of a coroutine, on a virtual thread. It and its resumer take turns, so they never run at
 * once and share one interpreter.
 */
final class Fiber {
  private final Interpreter interpreter;
  private final LuaValue function;
  private final Semaphore fiberTurn = new Semaphore(0);
  private final Semaphore resumerTurn = new Semaphore(0);

  String status = "suspended";

  private @Nullable Thread thread;
  private List<Interpreter.Frame> frames = List.of();
  private Varargs passed = LuaValue.NONE;
  private @Nullable Throwable failure;
  private boolean ending;

  Fiber(Interpreter interpreter, LuaValue function) {
    this.interpreter = interpreter;
    this.function = function;
  }

  /** Runs to the next yield or to the end, and throws what the body threw. */
  Varargs resume(Varargs arguments) {
    int outerBase = interpreter.base;
    interpreter.base = interpreter.depth();
    passed = Args.copy(arguments);
    status = "running";
    if (thread == null) {
      thread = Thread.ofVirtual().name("sceneloft-coroutine").start(this::run);
    } else {
      interpreter.resume(frames);
      fiberTurn.release();
    }
    resumerTurn.acquireUninterruptibly();
    interpreter.base = outerBase;
    return switch (failure) {
      case RuntimeException error -> throw error;
      case Error error when !ending -> throw error;
      case null, default -> passed;
    };
  }

  Varargs suspend(Varargs results) {
    passed = Args.copy(results);
    status = "suspended";
    frames = interpreter.suspend();
    resumerTurn.release();
    fiberTurn.acquireUninterruptibly();
    if (ending) {
      throw new Abort("the coroutine was dropped", false);
    }
    return passed;
  }

  /** Unwinds a suspended body, so that its thread ends. */
  void end() {
    if (thread != null && status.equals("suspended")) {
      ending = true;
      resume(LuaValue.NONE);
    }
  }

  private void run() {
    interpreter.bindToThread();
    try {
      passed = Args.copy(function.invoke(passed));
    } catch (RuntimeException | StackOverflowError error) {
      failure = interpreter.locate(error);
    } catch (Error error) {
      failure = error;
    } finally {
      interpreter.unwindInCoroutine(0);
      status = "dead";
      resumerTurn.release();
    }
  }
}
