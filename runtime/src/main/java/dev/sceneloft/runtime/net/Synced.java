package dev.sceneloft.runtime.net;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.world.Behaviour;
import org.jspecify.annotations.Nullable;

/**
 * A behaviour with values that travel with its node. Its label must be the same on each machine.
 */
public interface Synced extends Behaviour {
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
