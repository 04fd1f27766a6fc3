package dev.sceneloft.runtime.script;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.UpValue;
import org.luaj.vm2.Varargs;

/**
 * Runs a changed file's top level over what the old one left. A variable that the new top level
 * leaves nil or an empty table keeps its running value, so what {@code start} set up survives.
 */
final class Reload {
  private final LuaTable table;
  private final Map<LuaValue, LuaValue> entries;

  /** Remembers a table of globals, or a module's, as it is now. */
  Reload(LuaTable table) {
    this.table = table;
    entries = entriesOf(table);
  }

  /** Puts the table back as it was. */
  void undo() {
    entriesOf(table).keySet().forEach(key -> table.rawset(key, LuaValue.NIL));
    entries.forEach(table::rawset);
  }

  /** Takes in what a module returned this time, so that those who hold the old table see it. */
  void adopt(LuaTable fresh) {
    entriesOf(fresh).forEach((key, value) -> table.rawset(key, fresh.raweq(value) ? table : value));
    locals(entriesOf(fresh).values()).values().stream()
        .filter(local -> fresh.raweq(local.getValue()))
        .forEach(local -> local.setValue(table));
  }

  void carryOver() {
    entries.forEach((key, old) -> {
      if (isBlank(table.rawget(key)) && !old.isfunction()) {
        table.rawset(key, old);
      }
    });
    Map<String, UpValue> before = locals(entries.values());
    locals(
            entriesOf(table).values().stream()
                .filter(value -> !entries.containsValue(value))
                .toList())
        .forEach((name, local) -> {
          if (before.containsKey(name) && isBlank(local.getValue())) {
            local.setValue(before.get(name).getValue());
          }
        });
  }

  private static boolean isBlank(LuaValue value) {
    return value.isnil() || (value instanceof LuaTable empty && empty.next(LuaValue.NIL).isnil(1));
  }

  /** The top-level locals that some functions use, by name. */
  private static Map<String, UpValue> locals(Collection<LuaValue> values) {
    Map<String, UpValue> locals = new HashMap<>();
    Deque<LuaValue> waiting = new ArrayDeque<>(values);
    while (!waiting.isEmpty()) {
      if (waiting.pop() instanceof LuaClosure function) {
        for (int i = 0; i < function.p.upvalues.length; i++) {
          if (locals.putIfAbsent(String.valueOf(function.p.upvalues[i].name), function.upValues[i])
              == null) {
            waiting.add(function.upValues[i].getValue());
          }
        }
      }
    }
    return locals;
  }

  private static Map<LuaValue, LuaValue> entriesOf(LuaTable table) {
    Map<LuaValue, LuaValue> entries = new LinkedHashMap<>();
    for (Varargs entry = table.next(LuaValue.NIL);
        !entry.isnil(1);
        entry = table.next(entry.arg1())) {
      entries.put(entry.arg1(), entry.arg(2));
    }
    return entries;
  }
}
