package dev.sceneloft.runtime.net;

import dev.sceneloft.runtime.script.LuaOwner;
import dev.sceneloft.runtime.script.LuaVector;
import dev.sceneloft.runtime.script.NodeHandle;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaNumber;
import org.luaj.vm2.LuaTable;
import org.luaj.vm2.LuaValue;

/** An entry of a server's {@code synced} table that a client has set, itself or through a call. */
final class ClientValue {
  final int peer;
  final LuaValue value;
  private final LuaTable table;
  private final LuaValue key;
  private final LuaValue lastGood;

  /** The code that has read it and run to its end. */
  private final Set<Object> passed = ConcurrentHashMap.newKeySet(1);

  /**
   * Make it before the table changes. {@code earlier} is what it follows, if that was a client's.
   */
  ClientValue(
      int peer, LuaTable table, LuaValue key, LuaValue value, @Nullable ClientValue earlier) {
    this.peer = peer;
    this.table = table;
    this.key = key;
    this.value = value;
    lastGood =
        earlier != null
                && earlier.isCurrent()
                && (earlier.isSuspicious() || earlier.passed.isEmpty())
            ? earlier.lastGood
            : table.rawget(key);
  }

  /** The type as a script thinks of it: a vector is not a node. */
  static String typeOf(LuaValue value) {
    return value instanceof LuaVector
        ? "vector"
        : value instanceof NodeHandle ? "node" : value.typename();
  }

  boolean isCurrent() {
    // NaN is not equal to itself.
    return table.rawget(key).raweq(value) || (isNaN(value) && isNaN(table.rawget(key)));
  }

  /** Whether it is unlike the value before it, and so the likeliest cause of an error. */
  boolean isSuspicious() {
    return !typeOf(value).equals(typeOf(lastGood))
        || (value instanceof LuaNumber && !Double.isFinite(value.todouble()));
  }

  void passed(LuaOwner owner, LuaValue function) {
    passed.add(codeOf(owner, function));
  }

  boolean isNewTo(LuaOwner owner, LuaValue function) {
    return !passed.contains(codeOf(owner, function));
  }

  void revert() {
    table.rawset(key, lastGood);
  }

  private static boolean isNaN(LuaValue value) {
    return value instanceof LuaNumber && Double.isNaN(value.todouble());
  }

  private static Object codeOf(LuaOwner owner, LuaValue function) {
    return function instanceof LuaClosure closure ? closure.p : owner;
  }
}
