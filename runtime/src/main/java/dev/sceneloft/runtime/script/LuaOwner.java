package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.lua.Interpreter;
import dev.sceneloft.runtime.lua.ScriptContext;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.Owner;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** What Lua code runs for, and what its timers and handlers end with: a script or a module. */
public abstract sealed class LuaOwner implements Owner permits Script, LuaModule {
  final LuaHost host;
  final String path;

  /** The file in which its last error lay. */
  String failedIn = "";

  private @Nullable CallObserver observer;

  private @Nullable List<Callback> recording;
  private List<Callback> fromTopLevel = List.of();
  private boolean inTopLevel;

  /** Follows one call, and is dropped when that ends. */
  public interface CallObserver {
    void succeeded(LuaOwner owner, LuaValue function);
  }

  LuaOwner(LuaHost host, String path) {
    this.host = host;
    this.path = path;
  }

  /** The owner of the hook or callback that this thread is running, if there is one. */
  public static @Nullable LuaOwner running() {
    return Interpreter.hookGlobals() instanceof ModuleGlobals globals ? globals.owner : null;
  }

  public final LuaHost host() {
    return host;
  }

  public final String path() {
    return path;
  }

  abstract ModuleGlobals globals();

  abstract ScriptContext context();

  /** Null for a module. */
  public abstract @Nullable Node node();

  /** Whether its functions run on its own behalf, and not on their caller's. */
  abstract boolean ownsCalls();

  /** Lets go of all that it holds, once it has used too much memory. */
  abstract void release();

  /** Calls a function under the watchdog. */
  final void call(LuaValue function, Varargs arguments) {
    callFor(CallGuard.OWN, function, arguments);
  }

  /** The same, on an account. False if it failed, and an outsider has answered for that. */
  final boolean callFor(int account, LuaValue function, Varargs arguments) {
    ScriptContext context = context();
    boolean wasEvicted = context.isEvicted();
    try {
      host.machine.call(context, function, arguments);
      if (observer != null) {
        observer.succeeded(this, function);
      }
      return true;
    } catch (BadInput failure) {
      Message report =
          failure.report().file().isEmpty() ? failure.report().at(path, 0) : failure.report();
      if (!wasEvicted && !inTopLevel && host.isExcused(this, account, function, placed(report))) {
        context.clearEviction();
        return false;
      }
      failedIn = report.file();
      if (context.isEvicted()) {
        release();
        host.evicted(this);
      }
      throw new BadInput(report);
    } finally {
      if (observer != null) {
        observer = null;
      }
    }
  }

  /** What follows its running call. */
  public final @Nullable CallObserver observer() {
    return observer;
  }

  public final void observe(CallObserver next) {
    observer = next;
  }

  /** A message that names its node, if it has one. */
  public final Message placed(Message message) {
    Node node = node();
    return node == null ? message : message.on(node.path(), node.name());
  }

  final Callback callback(LuaValue function, int account) {
    Callback callback = new Callback(this, function, account);
    if (recording != null) {
      recording.add(callback);
    }
    return callback;
  }

  /** Runs code that runs again if it fails, so a failure ends the callbacks that it has made. */
  final List<Callback> record(Runnable code) {
    List<Callback> outer = recording;
    List<Callback> made = new ArrayList<>(0);
    recording = made;
    try {
      code.run();
      return made;
    } catch (RuntimeException | Error failure) {
      made.forEach(Callback::end);
      throw failure;
    } finally {
      recording = outer;
    }
  }

  /** If it makes any callbacks, they replace those of its last run, which they would double. */
  final void runTopLevel(Runnable code) {
    inTopLevel = true;
    try {
      List<Callback> made = record(code);
      if (!made.isEmpty()) {
        fromTopLevel.forEach(Callback::end);
        fromTopLevel = made;
      }
    } finally {
      inTopLevel = false;
    }
  }

  final boolean isInTopLevel() {
    return inTopLevel;
  }

  /** The functions of its top level that may be held by nothing but a timer or a handler. */
  final List<LuaValue> topLevelCallbacks() {
    return fromTopLevel.stream().map(Callback::function).toList();
  }

  final void dropTopLevelCallbacks() {
    fromTopLevel = List.of();
  }
}
