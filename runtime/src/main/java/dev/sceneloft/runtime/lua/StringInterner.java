package dev.sceneloft.runtime.lua;

import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;
import org.luaj.vm2.LuaString;

/**
 * Keeps one object for each name in scripts and in the API, so that a look-up finds its key by
 * identity and compares no bytes.
 */
public final class StringInterner {
  private static final Map<LuaString, WeakReference<LuaString>> IN_USE = new WeakHashMap<>();

  private StringInterner() {}

  public static LuaString of(String name) {
    return intern(LuaString.valueOf(name));
  }

  static synchronized LuaString intern(LuaString name) {
    LuaString known = IN_USE.computeIfAbsent(name, WeakReference::new).get();
    return known == null ? name : known;
  }
}
