package dev.sceneloft.runtime.physics;

import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** Shares what is slow to make, for as long as something else holds it. */
public final class WeakCache<K, V> {
  private final Map<K, WeakReference<V>> entries = new HashMap<>();
  private int sweptSize;

  public V get(K key, Supplier<V> maker) {
    WeakReference<V> known = entries.get(key);
    V value = known == null ? null : known.get();
    if (value == null) {
      value = maker.get();
      if (entries.size() > 2 * sweptSize) {
        entries.values().removeIf(entry -> entry.refersTo(null));
        sweptSize = entries.size();
      }
      entries.put(key, new WeakReference<>(value));
    }
    return value;
  }
}
