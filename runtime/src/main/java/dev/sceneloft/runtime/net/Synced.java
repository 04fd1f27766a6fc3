package dev.sceneloft.runtime.net;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * Values that travel with a node. A behaviour that implements this must have the same label on each
 * machine.
 */
public interface Synced {
  /** Its values by name, or null while it has none to share. */
  @Nullable Fields readSynced();

  /** Takes in one value, or with null forgets it. This may come before its first hook. */
  void writeSynced(String name, @Nullable Value value);

  /**
   * On a server: takes in what a client has changed on its own node, where a null forgets a value.
   * It throws {@code BadInput} to refuse them, and that client is dropped.
   */
  default void acceptSynced(int peer, Fields changes) {
    changes.forEach((name, value) -> writeSynced(name, value == Value.Null.NULL ? null : value));
  }
}
