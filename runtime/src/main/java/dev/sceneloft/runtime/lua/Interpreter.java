package dev.sceneloft.runtime.lua;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.lua.jit.Tracker;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import java.lang.invoke.ConstantBootstraps;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaFunction;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/**
 * What one thread is doing in Lua: its call frames, and the switch that stops it. LuaJ reports
 * every call and instruction here, and compiled code those that matter.
 */
public class Interpreter extends Padded implements Tracker {
  /** Calls nested deeper than this are a stack overflow. */
  private static final int MAX_DEPTH = 20_000;

  private static final ThreadLocal<@Nullable Interpreter> CURRENT = new ThreadLocal<>();

  private static final VarHandle CALL =
      ConstantBootstraps.fieldVarHandle(
          MethodHandles.lookup(), "call", VarHandle.class, Interpreter.class, long.class);

  /** A call in progress. A native function that matters to error levels has no closure. */
  static final class Frame {
    final @Nullable LuaClosure closure;

    /** Compiled code only shows them once it has failed. */
    LuaValue @Nullable [] registers;

    @Nullable Frame caller;
    int callerPc;

    /** The owner of the frames that a tail call has replaced by this one. */
    @Nullable Environment replaced;

    Frame(@Nullable LuaClosure closure) {
      this.closure = closure;
    }

    @Nullable Environment owner() {
      return closure instanceof TieredClosure own && own.environment.ownsCalls()
          ? own.environment
          : replaced;
    }
  }

  final Machine machine;
  private @Nullable Frame top;
  private int depth;
  private int pc;

  /** From a tail call until its frame starts: the owner of the frame that made it. */
  private @Nullable Environment tailCaller;

  /** Counts the instructions that LuaJ has run, to find the functions worth compiling. */
  long interpreted;

  /** Counts hooks, going up on entry and again on exit: it is odd while one runs. */
  private long call;

  private volatile long stoppedCall = -1;
  @Nullable ScriptContext context;
  long threadId;

  /** The depth at which the running coroutine starts. */
  int base;

  /** The depth at which the innermost hook starts. */
  int hookDepth;

  private Interpreter(Machine machine) {
    this.machine = machine;
  }

  /** It has a cache line after its fields too. */
  static Interpreter of(Machine machine) {
    return new Interpreter(machine) {
      @SuppressWarnings("unused")
      long q0, q1, q2, q3, q4, q5, q6, q7;
    };
  }

  /** The interpreter of the calling thread, which must be running a script. */
  public static Interpreter current() {
    return requireNonNull(CURRENT.get());
  }

  static @Nullable Interpreter currentOrNull() {
    return CURRENT.get();
  }

  void bindToThread() {
    CURRENT.set(this);
  }

  static void unbind() {
    CURRENT.remove();
  }

  /** The globals of the script whose hook the calling thread is running, if there is one. */
  public static @Nullable Environment hookGlobals() {
    Interpreter current = CURRENT.get();
    ScriptContext running = current == null ? null : current.context;
    return running == null ? null : running.globals;
  }

  ScriptContext context() {
    return requireNonNull(context);
  }

  @Override
  public void onCall(LuaFunction function) {
    enter(null);
  }

  @Override
  public void onCall(LuaClosure closure, Varargs varargs, LuaValue[] registers) {
    enter(closure).registers = registers;
  }

  @Override
  public void onInstruction(int at, Varargs varargs, int top) {
    interpreted++;
    at(at);
  }

  @Override
  public void at(int instruction) {
    pc = instruction;
    poll();
  }

  @Override
  public void onReturn() {
    Frame frame = requireNonNull(top);
    pc = frame.callerPc;
    top = frame.caller;
    depth--;
  }

  /** Native code that may run for long calls this now and then. */
  public void poll() {
    if (stoppedCall == call) {
      throw abort();
    }
  }

  /** From the watchdog: the count of hooks. */
  long sampleCall() {
    return (long) CALL.getAcquire(this);
  }

  /** From the watchdog: stops the hook with this number, if it is still running. */
  void stop(long number) {
    stoppedCall = number;
  }

  boolean isIdle() {
    return (call & 1) == 0;
  }

  /** Enters or leaves a hook. */
  void count() {
    // The watchdog only samples this, and an ordered write would wait for all of the hook's own.
    CALL.setOpaque(this, call + 1);
  }

  int depth() {
    return depth;
  }

  /** Drops frames that a Java stack overflow left behind. */
  void unwindTo(int wanted) {
    while (depth > wanted) {
      onReturn();
    }
  }

  /** A coroutine may be resumed at any depth, so what runs in one counts from its start. */
  int depthInCoroutine() {
    return depth - base;
  }

  void unwindInCoroutine(int wanted) {
    unwindTo(base + wanted);
  }

  /** Takes a yielding coroutine's frames off the stack. */
  List<Frame> suspend() {
    enter(null);
    List<Frame> taken = frames().limit(depth - base).toList().reversed();
    unwindTo(base);
    return taken;
  }

  void resume(List<Frame> taken) {
    taken.getFirst().callerPc = pc;
    for (Frame frame : taken) {
      pc = frame.callerPc;
      push(frame);
    }
    onReturn();
  }

  /** A message placed at a running line: level 1 is the innermost function, 2 its caller. */
  public Message here(Message message, int level) {
    int at = pc;
    Frame frame = top;
    for (int up = 1; up < level && frame != null; up++) {
      at = frame.callerPc;
      frame = frame.caller;
    }
    LuaClosure closure = frame == null || level < 1 ? null : frame.closure;
    return closure == null
        ? message
        : message.at(closure.p.source.tojstring(), closure.p.lineinfo[at]);
  }

  /** A message placed at the innermost line of Lua. */
  public Message here(Message message) {
    return here(message, 1 + (int) frames().takeWhile(frame -> frame.closure == null).count());
  }

  /** The globals for which the running code runs: the innermost that own their calls. */
  public Environment owner() {
    Frame frame = top;
    // What lies below the hook only set it off.
    for (int left = depth - hookDepth; left > 0 && frame != null; left--, frame = frame.caller) {
      Environment owner = frame.owner();
      if (owner != null) {
        return owner;
      }
    }
    return context().globals;
  }

  /** The globals of the innermost Lua function. */
  Environment innermost() {
    return frames()
        .flatMap(frame ->
            frame.closure instanceof TieredClosure closure
                ? Stream.of(closure.environment)
                : Stream.empty())
        .findFirst()
        .orElse(context().globals);
  }

  /** Before a tail call, whose frame is the next to start. */
  void passOwnerOn() {
    tailCaller = requireNonNull(top).owner();
  }

  /** For a failure of the innermost function, whose registers these are. */
  ScriptError locate(Throwable failure, LuaValue[] registers) {
    requireNonNull(top).registers = registers;
    return locate(failure);
  }

  /** Turns whatever went wrong into an error that names the line that is running. */
  ScriptError locate(Throwable failure) {
    if (failure instanceof ScriptError located) {
      return located;
    }
    Throwable cause =
        failure instanceof LuaError && failure.getCause() != null ? failure.getCause() : failure;
    String text =
        switch (cause) {
          case StackOverflowError _ -> "stack overflow";
          case LuaError _, BadInput _ -> String.valueOf(cause.getMessage());
          default -> "internal error: " + cause;
        };
    LuaClosure closure = top == null ? null : top.closure;
    LuaValue[] registers = top == null ? null : top.registers;
    if (closure != null && registers != null && cause instanceof LuaError) {
      text = new VariableNames(closure, registers, pc).explain(text);
    }
    Message placed = here(Message.error(text), 1);
    return new ScriptError(LuaValue.valueOf(placed.describe()), here(placed));
  }

  private Abort abort() {
    return context().isEvicted() ? Watchdog.outOfMemory() : Watchdog.outOfTime();
  }

  /** Starts a call. */
  Frame enter(@Nullable LuaClosure closure) {
    Frame frame = new Frame(closure);
    if (tailCaller != null) {
      frame.replaced = tailCaller;
      tailCaller = null;
    }
    if (depth >= MAX_DEPTH && closure != null) {
      throw new LuaError("stack overflow");
    }
    push(frame);
    return frame;
  }

  private void push(Frame frame) {
    frame.caller = top;
    frame.callerPc = pc;
    top = frame;
    depth++;
    pc = 0;
  }

  /** The innermost first. */
  private Stream<Frame> frames() {
    return Stream.iterate(top, Objects::nonNull, frame -> frame.caller);
  }
}
