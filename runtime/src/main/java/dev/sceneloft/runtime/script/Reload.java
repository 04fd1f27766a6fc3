package dev.sceneloft.runtime.script;

import dev.sceneloft.runtime.lua.Environment;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.UpValue;

/**
 * Runs a changed file's top level over what the old one left. A variable that the new top level
 * leaves nil or an empty table keeps its running value, so what {@code start} set up survives.
 */
final class Reload {
  private final LuaTable table;
  private final Map<LuaValue, LuaValue> entries;
  private final List<LuaValue> oldCallbacks;

  /** Remembers a table of globals, or a module's, as it is now, with its file's callbacks. */
  Reload(LuaTable table, List<LuaValue> callbacks) {
    this.table = table;
    entries = PlainData.entriesOf(table);
    oldCallbacks = callbacks;
  }

  /** Renews the functions that an owner has kept in its globals and top-level locals. */
  static void replace(LuaOwner owner, UnaryOperator<LuaValue> newest) {
    Map<LuaValue, LuaValue> globals = PlainData.entriesOf(owner.globals());
    globals.forEach((name, value) -> {
      if (!newest.apply(value).raweq(value)) {
        owner.globals().rawset(name, newest.apply(value));
      }
    });
    upvalues(globals.values(), owner.topLevelCallbacks(), (_, local) -> local)
        .values()
        .forEach(local -> local.setValue(newest.apply(local.getValue())));
  }

  /** Puts the table back as it was. */
  void undo() {
    PlainData.entriesOf(table).keySet().forEach(key -> table.rawset(key, LuaValue.NIL));
    entries.forEach(table::rawset);
    if (table instanceof Environment globals) {
      globals.restoreLibrary();
    }
  }

  /** Takes in what a module returned this time, so that those who hold the old table see it. */
  void adopt(LuaTable fresh, List<LuaValue> callbacks) {
    PlainData.entriesOf(fresh)
        .forEach((key, value) -> table.rawset(key, fresh.raweq(value) ? table : value));
    locals(PlainData.entriesOf(fresh).values(), callbacks).values().stream()
        .filter(local -> fresh.raweq(local.getValue()))
        .forEach(local -> local.setValue(table));
  }

  void carryOver(List<LuaValue> callbacks) {
    entries.forEach((key, old) -> {
      if (isBlank(table.rawget(key)) && !old.isfunction()) {
        table.rawset(key, old);
      }
    });
    Map<String, UpValue> before = locals(entries.values(), oldCallbacks);
    locals(
            PlainData.entriesOf(table).values().stream()
                .filter(value -> !entries.containsValue(value))
                .toList(),
            callbacks.stream().filter(callback -> !oldCallbacks.contains(callback)).toList())
        .forEach((name, local) -> {
          if (before.containsKey(name) && isBlank(local.getValue())) {
            local.setValue(before.get(name).getValue());
          }
        });
  }

  /** What has taken the place of each Lua function that the table held. */
  Map<LuaValue, LuaValue> replacedFunctions() {
    IdentityHashMap<LuaValue, LuaValue> replaced = new IdentityHashMap<>();
    entries.forEach((key, old) -> {
      if (old.isclosure() && table.rawget(key).isfunction() && !old.raweq(table.rawget(key))) {
        replaced.put(old, table.rawget(key));
      }
    });
    return replaced;
  }

  private static boolean isBlank(LuaValue value) {
    return value.isnil() || (value instanceof LuaTable empty && empty.next(LuaValue.NIL).isnil(1));
  }

  /** The top-level locals that some functions use, by name. */
  private static Map<String, UpValue> locals(
      Collection<LuaValue> values, List<LuaValue> callbacks) {
    return upvalues(values, callbacks, (name, _) -> name);
  }

  private static <K> Map<K, UpValue> upvalues(
      Collection<LuaValue> values, List<LuaValue> callbacks, BiFunction<String, UpValue, K> key) {
    Map<K, UpValue> locals = new HashMap<>();
    Deque<LuaValue> waiting = new ArrayDeque<>(values);
    waiting.addAll(callbacks);
    while (!waiting.isEmpty()) {
      if (waiting.pop() instanceof LuaClosure function) {
        for (int i = 0; i < function.p.upvalues.length; i++) {
          if (locals.putIfAbsent(
                  key.apply(String.valueOf(function.p.upvalues[i].name), function.upValues[i]),
                  function.upValues[i])
              == null) {
            waiting.add(function.upValues[i].getValue());
          }
        }
      }
    }
    return locals;
  }
}
