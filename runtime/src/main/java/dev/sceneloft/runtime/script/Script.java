package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.lua.ScriptContext;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.world.Behaviour;
import dev.sceneloft.runtime.world.Hook;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.NodeEvent;
import dev.sceneloft.runtime.world.Reach;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaFunction;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;

/** One script on one node. */
public final class Script extends LuaOwner implements Behaviour {
  private static final Reach UNLOADED = Reach.serial("it has not loaded");

  final Node node;

  final ScriptGlobals globals;
  final Params params;

  /** The files whose spawns have led to it. */
  final Set<String> ancestors;

  private final NodeHandle self;
  private final ScriptContext context;
  private @Nullable ScriptHandle handle;
  private Reach reach = UNLOADED;

  private @Nullable Map<Class<?>, Object> attachments;

  /** The hook in which it failed as it came up, which runs again once it has been mended. */
  private @Nullable Hook unfinished;

  private boolean loading;
  private boolean loaded;
  private boolean forcedSerial;

  /** Switched off in the Inspector while the game runs. */
  private boolean muted;

  Script(LuaHost host, Node node, String path) {
    super(host, path);
    this.node = node;

    self = NodeHandle.of(node);

    params = new Params(node, path);
    ancestors = host.spawnGuard.note(path);
    globals = new ScriptGlobals(host, this);
    context = new ScriptContext(globals, host.seed(node.path(), path), host.groupOf(path));
  }

  static Stream<Script> on(Node node) {
    return node.behaviours().stream().filter(Script.class::isInstance).map(Script.class::cast);
  }

  /** The file's name without its extension. */
  String kind() {
    return Project.stem(path);
  }

  @Override
  public String label() {
    return path;
  }

  /** Runs the file's top level, once. */
  @Override
  public void prepare() {
    prepare(LuaValue.NONE);
  }

  /** {@code arguments} are the top level's {@code ...}. */
  void prepare(Varargs arguments) {
    if (loading || (context.isEvicted() && node.hasStopped(this))) {
      return;
    }
    loading = true;
    ScriptFile file = host.file(path);
    globals.rawset(ScriptGlobals.NODE, globals.get(ScriptGlobals.NODE).optvalue(self));
    globals.rawset(ScriptGlobals.PARAMS, params.table);
    runTopLevel(() -> call(globals.instantiate(file.code), arguments));
    if (globals.rawget(ScriptGlobals.DEFAULTS) instanceof LuaTable defaults) {
      params.declare(defaults);
    }
    loaded = true;
    if (!forcedSerial) {
      reach = file.reach(host.api, params.fields()).through(params.wires());
    }
  }

  /**
   * Runs the file's new top level, keeping the params. A script that had failed gets another go.
   */
  void reload() {
    if (!loaded) {
      restart();
      return;
    }
    Reload before = new Reload(globals, topLevelCallbacks());
    // Timers and globals may hold functions of the old file, which no analysis of the new one
    // covers.
    makeSerial("it was reloaded");
    Stream.concat(ScriptGlobals.HOOK_NAMES.stream(), host.api.eventHooks.keySet().stream())
        .forEach(hook -> globals.rawset(hook, LuaValue.NIL));
    try {
      runTopLevel(() -> call(globals.instantiate(host.file(path).code), LuaValue.NONE));
    } catch (BadInput failure) {
      before.undo();
      throw failure;
    }
    before.carryOver(topLevelCallbacks());
    if (globals.rawget(ScriptGlobals.DEFAULTS) instanceof LuaTable defaults) {
      params.declare(defaults);
    }
    restart();
  }

  /** Gives it another go if an error has stopped it. */
  void revive() {
    if (node.hasStopped(this) && !hasEnded()) {
      restart();
    }
  }

  private void restart() {
    loading = loaded;
    failedIn = "";
    host.world.restart(node, this, !loaded || unfinished != null);
  }

  @Override
  public boolean handles(Hook hook) {
    return globals.hook(hook) != null || !loaded || hook == unfinished;
  }

  @Override
  public void run(Hook hook, Node owner, double dt) {
    LuaValue function = globals.hook(hook);
    if (hook == Hook.INIT || hook == Hook.BEGIN) {
      startUp(hook, function);
    } else if (function != null && !muted) {
      call(function, hook.isPhase() ? LuaValue.varargsOf(self, LuaValue.valueOf(dt)) : self);
    }
  }

  private void startUp(Hook hook, @Nullable LuaValue function) {
    if (hook == Hook.INIT && unfinished == Hook.BEGIN) {
      return;
    }
    unfinished = hook;
    if (function != null && !muted) {
      record(() -> call(function, self));
    }
    unfinished = null;
  }

  @Override
  public void onEvent(Node owner, NodeEvent event) {
    LuaApi.EventHook hook = host.api.eventHooks.get(event.eventName());
    if (hook != null && !muted && globals.rawget(hook.name()) instanceof LuaFunction function) {
      call(function, LuaValue.varargsOf(self, hook.arguments().apply(event)));
    }
  }

  @Override
  public boolean listensFor(NodeEvent event) {
    return globals.rawget(event.eventName()).isfunction();
  }

  @Override
  public Reach reach() {
    return reach;
  }

  /** What a feature keeps for this script. It is made when it is first asked for. */
  public <T> T attachment(Class<T> type, Function<Script, T> factory) {
    if (attachments == null) {
      attachments = new HashMap<>(2);
    }
    return type.cast(attachments.computeIfAbsent(type, _ -> factory.apply(this)));
  }

  /** One of its own globals, or nil. */
  public LuaValue global(LuaValue name) {
    return globals.own(name);
  }

  public void setGlobal(LuaValue name, LuaValue value) {
    globals.rawset(name, value);
  }

  public boolean isLoaded() {
    return loaded;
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
  public Node node() {
    return node;
  }

  @Override
  boolean ownsCalls() {
    return true;
  }

  @Override
  void release() {
    globals.clear();
    params.table.presize(0, 0);
    attachments = null;
    dropTopLevelCallbacks();
  }

  @Override
  public boolean isLive() {
    return node.ownerOf(this).isLive();
  }

  @Override
  public boolean hasEnded() {
    return !node.isValid() || (context.isEvicted() && node.hasStopped(this));
  }

  @Override
  public void attempt(Runnable action) {
    host.world.attempt(node, this, action);
  }

  /** The handle, for which the script loads now if it has not yet. */
  ScriptHandle handle() {
    if (handle == null) {
      handle = new ScriptHandle(this);
      host.world.attempt(node, this, this::prepare);
    }
    return handle;
  }

  /** Another script now holds something of this one's, or the reverse. */
  void share() {
    makeSerial("another script exchanges tables, functions or nodes with it through its handle");
  }

  /** Takes in a setting of its node's that has been edited. */
  void applySetting(List<String> setting) {
    if (setting.size() == 3) {
      muted = !node.data().scripts().fields(path).flag(Keys.ENABLED, true);
    } else if (params.applySetting(setting.getLast())) {
      makeSerial("it was rewired during Play");
    }
  }

  private void makeSerial(String why) {
    host.machine.bindToGameThread(globals);
    if (!forcedSerial) {
      forcedSerial = true;
      reach = Reach.serial(why);
      host.world.reschedule(node, this);
    }
  }

  void hookAdded() {
    if (loaded) {
      host.world.reschedule(node, this);
    }
  }

  /** Only the top level declares, because wires and reach are settled when it ends. */
  void declare(LuaTable defaults) {
    if (!loaded) {
      params.declare(defaults);
    }
  }
}
