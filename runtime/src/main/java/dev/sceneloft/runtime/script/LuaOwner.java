package dev.sceneloft.runtime.script;

import static java.util.Objects.requireNonNullElseGet;

import dev.sceneloft.runtime.lua.ScriptContext;
import dev.sceneloft.runtime.net.Network;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.Owner;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** What Lua code runs for, and what its timers and handlers end with: a script or a module. */
abstract sealed class LuaOwner implements Owner permits Script, LuaModule {
  final LuaHost host;
  final String path;

  /** The file in which its last error lay. */
  String failedIn = "";

  /** The values from clients that its running hook has read. */
  @Nullable SequencedSet<ClientValue> reads;

  private @Nullable List<Callback> recording;
  private List<Callback> fromTopLevel = List.of();
  private boolean inTopLevel;

  LuaOwner(LuaHost host, String path) {
    this.host = host;
    this.path = path;
  }

  abstract ModuleGlobals globals();

  abstract ScriptContext context();

  /** Null for a module. */
  abstract @Nullable Node node();

  /** Whether its functions run on its own behalf, and not on their caller's. */
  abstract boolean ownsCalls();

  /** Lets go of all that it holds, once it has used too much memory. */
  abstract void release();

  /** Calls a function under the watchdog. */
  final void call(LuaValue function, Varargs arguments) {
    callFor(Network.SERVER, function, arguments);
  }

  /** The same, on a peer's account. False if it failed, and a client has answered for that. */
  final boolean callFor(int peer, LuaValue function, Varargs arguments) {
    ScriptContext context = context();
    boolean wasEvicted = context.isEvicted();
    try {
      host.machine.call(context, function, arguments);
      if (reads != null) {
        reads.forEach(value -> value.passed(this, function));
      }
      return true;
    } catch (BadInput failure) {
      Message report =
          failure.report().file().isEmpty() ? failure.report().at(path, 0) : failure.report();
      if (!wasEvicted && !inTopLevel && host.clients.blame(this, peer, function, placed(report))) {
        context.pardon();
        return false;
      }
      failedIn = report.file();
      if (context.isEvicted()) {
        release();
        host.evicted(this);
      }
      throw new BadInput(report);
    } finally {
      if (reads != null) {
        reads = null;
      }
    }
  }

  final void noteRead(ClientValue value) {
    reads = requireNonNullElseGet(reads, LinkedHashSet::new);
    reads.addLast(value);
  }

  /** A message that names its node, if it has one. */
  final Message placed(Message message) {
    Node node = node();
    return node == null ? message : message.on(node.path(), node.name());
  }

  final Callback callback(LuaValue function, int peer) {
    Callback callback = new Callback(this, function, peer);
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
