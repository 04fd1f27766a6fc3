package dev.sceneloft.runtime.world;

import dev.sceneloft.runtime.value.Vec3;

/** Something that happens to a node outside the phases. It always arrives on the game thread. */
public sealed interface NodeEvent {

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
      implements NodeEvent {}

  /** What the pointer does to a HUD element. */
  enum Pointer implements NodeEvent {
    HOVER_START,
    HOVER_END,
    CLICKED
  }
}
