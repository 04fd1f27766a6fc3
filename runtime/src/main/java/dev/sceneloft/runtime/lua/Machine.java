package dev.sceneloft.runtime.lua;

import dev.sceneloft.runtime.lua.jit.Linker;
import dev.sceneloft.runtime.lua.jit.Shortcut;
import dev.sceneloft.runtime.problem.BadInput;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaThread;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** The Lua of one World: a sandboxed library, and an interpreter for each thread that runs it. */
public final class Machine implements AutoCloseable {
  final Linker linker;
  private final BooleanSupplier onWorker;
  private final Watchdog watchdog;
  private final Interpreter main = Interpreter.of(this);
  private final LuaThread mainThread = new LuaThread(null);
  private final Coroutines coroutines = new Coroutines(main);
  private final LuaTable library = new LuaTable(0, 256);
  private boolean watched;
  private volatile boolean interrupted;

  /**
   * Makes a machine with the standard library.
   *
   * @param onWorker tells whether the calling thread runs beside others
   * @param isLoading tells whether the host is reading a file, which no hook is charged for
   * @param shortcuts the host's fields of each name; compiled code keeps it, so it holds no World
   */
  public Machine(
      BooleanSupplier onWorker,
      BooleanSupplier isLoading,
      Function<LuaString, List<Shortcut<?>>> shortcuts) {
    watchdog = new Watchdog(isLoading);
    linker = new HostLinker(shortcuts);
    this.onWorker = onWorker;
    StandardLibrary.install(library);
    library.rawset("_G", Environment.COMPUTED);
    library.rawset("coroutine", coroutines.functions().freeze());
  }

  /** The names that every script sees. The host adds its own; scripts cannot change them. */
  public LuaTable library() {
    return library;
  }

  Interpreter mainInterpreter() {
    return main;
  }

  LuaThread mainThread() {
    return mainThread;
  }

  /** Lets the game thread call into globals that a worker may have used last. */
  public void bindToGameThread(Environment globals) {
    globals.debuglib = main;
  }

  /**
   * Calls a function under the watchdog.
   *
   * @throws BadInput for any failure, with its file and line
   */
  public void call(ScriptContext context, LuaValue function, Varargs arguments) {
    Interpreter interpreter = interpreter();
    if (!interpreter.equals(context.globals.debuglib)) {
      context.globals.debuglib = interpreter;
    }
    if (interrupted) {
      return;
    }
    boolean outermost = interpreter.isIdle();
    ScriptContext outer = interpreter.context;
    int depth = interpreter.depth();
    long started = outermost ? 0 : System.nanoTime();
    long allocated = watchdog.memory.allocated();
    int outerHookDepth = interpreter.hookDepth;
    interpreter.hookDepth = depth;
    interpreter.context = context;
    if (outermost) {
      interpreter.count();
    }
    try {
      run(interpreter, function, arguments);
    } catch (Abort | OutOfMemoryError failure) {
      Abort abort = failure instanceof Abort known ? known : Watchdog.outOfMemory();
      // A hook called from within another is only to blame if it took the time itself.
      if (!outermost
          && !abort.isForMemory()
          && System.nanoTime() - started < Watchdog.MAX_HOOK_TIME.toNanos() / 2) {
        throw abort;
      }
      if (!outermost) {
        interpreter.count();
        interpreter.count();
      }
      context.evicted |= abort.isForMemory();
      watchdog.memory.discharge(context);
      if (!interrupted) {
        throw new BadInput(abort.report());
      }
    } finally {
      interpreter.unwindTo(depth);
      interpreter.hookDepth = outerHookDepth;
      interpreter.context = outer;
      if (outermost) {
        interpreter.count();
      }
      if (allocated >= 0 && !context.isEvicted()) {
        watchdog.memory.charge(context, Math.max(0, watchdog.memory.allocated() - allocated));
      }
    }
  }

  private static void run(Interpreter interpreter, LuaValue function, Varargs arguments) {
    if (interpreter.context().isEvicted()) {
      throw Watchdog.outOfMemory();
    }
    try {
      function.invoke(arguments);
    } catch (RuntimeException | StackOverflowError failure) {
      throw new BadInput(interpreter.locate(failure).report());
    }
  }

  /** From any thread: ends the running hooks at once and skips all later ones, without errors. */
  public void interrupt() {
    interrupted = true;
    watchdog.interruptHooks();
  }

  private Interpreter interpreter() {
    Interpreter current = Interpreter.currentOrNull();
    if (current != null && current.machine.equals(this)) {
      return current;
    }
    boolean worker = onWorker.getAsBoolean();
    Interpreter interpreter = worker ? Interpreter.of(this) : main;
    interpreter.threadId = Thread.currentThread().threadId();
    interpreter.bindToThread();
    if (worker || !watched) {
      watchdog.watch(interpreter);
    }
    if (!worker) {
      watched = true;
    }
    return interpreter;
  }

  /** Ends the watchdog and every coroutine. */
  @Override
  public void close() {
    coroutines.close();
    watchdog.close();
    if (main.equals(Interpreter.currentOrNull())) {
      Interpreter.unbind();
    }
  }
}
