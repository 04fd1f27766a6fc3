package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.lua.StringInterner;
import dev.sceneloft.runtime.world.Hook;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;

/** The globals of one attachment. It tells its script when hooks and declarations are assigned. */
final class ScriptGlobals extends ModuleGlobals {
  /** The Lua name of each hook, in the order of {@link Hook}. */
  static final List<String> HOOK_NAMES =
      List.of(
          "init",
          "start",
          "onEnable",
          "onDisable",
          "onDestroy",
          "earlyUpdate",
          "update",
          "fixedUpdate",
          "postPhysics",
          "lateUpdate");

  static final LuaString NODE = StringInterner.of("node");
  static final LuaString PARAMS = StringInterner.of("params");
  static final LuaString DEFAULTS = valueOf("defaults");

  private static final Map<LuaValue, Hook> HOOKS =
      Arrays.stream(Hook.values())
          .collect(Collectors.toMap(hook -> valueOf(HOOK_NAMES.get(hook.ordinal())), hook -> hook));

  final Script script;

  private final @Nullable LuaValue[] hooks = new LuaValue[HOOK_NAMES.size()];

  /** What {@code params} holds. Nearly every hook reads it, and a table's entry is far to fetch. */
  private LuaValue params = NIL;

  ScriptGlobals(LuaHost host, Script script) {
    super(host, script);
    this.script = script;
    presize(0, 8);
  }

  @Nullable LuaValue hook(Hook hook) {
    return hooks[hook.ordinal()];
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // Any other spelling of the name takes the long way.
  public LuaValue own(LuaValue name) {
    return name == PARAMS ? params : super.own(name);
  }

  @Override
  public void rawset(LuaValue key, LuaValue value) {
    super.rawset(key, value);
    Hook hook = HOOKS.get(key);
    if (hook != null) {
      boolean isNew = hooks[hook.ordinal()] == null && value.isfunction();
      hooks[hook.ordinal()] = value.isfunction() ? value : null;
      if (isNew) {
        script.hookAdded();
      }
    } else if (PARAMS.raweq(key)) {
      params = value;
    } else if (value instanceof LuaTable table) {
      BiConsumer<Script, LuaTable> listener = script.host.api.declarations.get(key);
      if (listener != null) {
        listener.accept(script, table);
      }
    }
  }

  @Override
  public void clear() {
    super.clear();
    params = NIL;
    Arrays.fill(hooks, null);
  }
}
