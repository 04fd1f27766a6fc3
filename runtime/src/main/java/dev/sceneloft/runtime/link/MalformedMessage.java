package dev.sceneloft.runtime.link;

import dev.sceneloft.runtime.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A peer's message does not follow the protocol. Any other exception is a fault of our own. */
public final class MalformedMessage extends RuntimeException {
  public MalformedMessage(String what) {
    super("a message was malformed: " + what);
  }

  /** A part of a message, which must be there and of one type. */
  public static <T extends Value> T expect(@Nullable Value part, Class<T> type, String name) {
    if (!type.isInstance(part)) {
      throw new MalformedMessage(name + " is missing, or of the wrong type");
    }
    return type.cast(part);
  }

  /** The items of a list in a message, of which a missing one has none. */
  public static List<Value> expectList(@Nullable Value part, String name) {
    List<Value> items = part == null ? List.of() : Value.itemsOf(part);
    if (items == null) {
      throw new MalformedMessage(name + " is not a list");
    }
    return items;
  }
}
