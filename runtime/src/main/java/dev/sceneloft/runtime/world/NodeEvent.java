package dev.sceneloft.runtime.world;

import dev.sceneloft.runtime.value.Vec3;
import java.util.List;

/**
 * Something that happens to a node outside the phases. It always arrives on the game thread. A
 * feature may add kinds of its own.
 */
public interface NodeEvent {
  /** Its name, which is also that of the Lua hook that gets it, such as {@code onTriggerEnter}. */
  String eventName();

  /** The course of a contact. */
  enum Moment {
    ENTER,
    STAY,
    EXIT
  }

  /**
   * The node touches another.
   *
   * @param normal points from the other node towards this one
   */
  record Contact(Moment moment, boolean trigger, Node other, Vec3 point, Vec3 normal)
      implements NodeEvent {
    /** Those of collisions and then those of triggers, in the order of {@link Moment}. */
    public static final List<String> NAMES =
        List.of(
            "onCollisionEnter",
            "onCollisionStay",
            "onCollisionExit",
            "onTriggerEnter",
            "onTriggerStay",
            "onTriggerExit");

    @Override
    public String eventName() {
      return NAMES.get(moment.ordinal() + (trigger ? NAMES.size() / 2 : 0));
    }
  }

  /** What the pointer does to a HUD element. */
  enum Pointer implements NodeEvent {
    HOVER_START("hoverStart"),
    HOVER_END("hoverEnd"),
    CLICKED("clicked");

    private final String eventName;

    Pointer(String eventName) {
      this.eventName = eventName;
    }

    @Override
    public String eventName() {
      return eventName;
    }
  }
}
