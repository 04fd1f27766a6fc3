package dev.sceneloft.runtime.script;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.lua.Native;
import dev.sceneloft.runtime.lua.ScriptContext;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.world.Node;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;

/**
 * A file that scripts require. What its top level starts is its own, and lasts the game; its
 * functions run for whoever calls them.
 */
final class LuaModule extends LuaOwner {
  /** What it returned; null until it has loaded. */
  @Nullable LuaValue value;

  private final String name;
  private final ModuleGlobals globals;
  private final ScriptContext context;
  private boolean stopped;

  LuaModule(LuaHost host, String name, String path) {
    super(host, path);
    this.name = name;
    globals = new ModuleGlobals(host, this);
    context = new ScriptContext(globals, host.seed("", path), new ScriptContext.Group());
  }

  /** Runs its top level, as a part of the hook that requires it. */
  LuaValue load(ScriptFile file) {

    runTopLevel(() -> value = evaluate(file));
    return requireNonNull(value);
  }

  /** Runs a changed file, and returns what has taken the place of each of its functions. */
  Map<LuaValue, LuaValue> reload(ScriptFile file) {
    LuaValue old = requireNonNull(value);
    Reload ownGlobals = new Reload(globals, topLevelCallbacks());
    Reload exports = old instanceof LuaTable table ? new Reload(table, topLevelCallbacks()) : null;
    LuaValue[] fresh = {old};
    try {
      runTopLevel(() -> call(new Native("require", _ -> fresh[0] = evaluate(file)), LuaValue.NONE));
    } catch (BadInput failure) {
      ownGlobals.undo();
      throw failure;
    }
    ownGlobals.carryOver(topLevelCallbacks());
    if (exports != null && fresh[0] instanceof LuaTable table) {
      exports.adopt(table, topLevelCallbacks());
      exports.carryOver(topLevelCallbacks());
      return exports.replacedFunctions();
    }
    value = fresh[0];
    return old.isclosure() && !old.raweq(fresh[0]) ? Map.of(old, fresh[0]) : Map.of();
  }

  /** Lets its callbacks run again after an error. */
  void resume() {
    stopped = false;
  }

  /** Whether it has timers or handlers, which would be doubled if it were loaded anew. */
  boolean hasCallbacks() {
    return !topLevelCallbacks().isEmpty();
  }

  private LuaValue evaluate(ScriptFile file) {
    return globals
        .instantiate(file.code)
        .call(LuaValue.valueOf(name), LuaValue.valueOf(path))
        .optvalue(LuaValue.TRUE);
  }

  @Override
  ModuleGlobals globals() {
    return globals;
  }

  @Override
  ScriptContext context() {
    return context;
  }

  @Override
  public @Nullable Node node() {
    return null;
  }

  @Override
  boolean ownsCalls() {
    return isInTopLevel();
  }

  @Override
  void release() {
    globals.clear();
    dropTopLevelCallbacks();
  }

  @Override
  public boolean isLive() {
    return !stopped;
  }

  @Override
  public boolean hasEnded() {
    return context.isEvicted() && stopped;
  }

  @Override
  public void attempt(Runnable action) {
    try {
      action.run();
    } catch (BadInput failure) {
      stopped = true;
      host.world.report(failure.report());
    }
  }
}
