package dev.sceneloft.runtime.net;

import dev.sceneloft.runtime.script.PlainData;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;

/** What a table and those within it hold, to put back in place: scripts keep references to them. */
final class TableSnapshot {
  private final IdentityHashMap<LuaTable, Map<LuaValue, LuaValue>> contents =
      new IdentityHashMap<>();

  TableSnapshot(LuaTable top) {
    Deque<LuaValue> waiting = new ArrayDeque<>(List.of(top));
    while (!waiting.isEmpty()) {
      if (waiting.pop() instanceof LuaTable table && !contents.containsKey(table)) {
        Map<LuaValue, LuaValue> entries = PlainData.entriesOf(table);
        contents.put(table, entries);
        waiting.addAll(entries.values());
      }
    }
  }

  void restore() {
    contents.forEach((table, entries) -> {
      if (!entries.equals(PlainData.entriesOf(table))) {
        Arrays.stream(table.keys())
            .filter(key -> !entries.containsKey(key))
            .forEach(key -> table.rawset(key, LuaValue.NIL));
        entries.forEach(table::rawset);
      }
    });
  }
}
