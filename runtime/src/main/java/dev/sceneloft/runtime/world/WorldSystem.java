package dev.sceneloft.runtime.world;

import java.util.Set;

/**
 * Work that a feature does at one point of every frame. Systems at the same point run in the order
 * of their plugins, unless {@link #after} or {@link #before} says otherwise.
 *
 * @param name what the Profiler shows, and what other systems order themselves by
 */
public record WorldSystem(
    String name, Point point, Runnable body, Set<String> runsAfter, Set<String> runsBefore) {
  /** The points of a frame at which systems run, in order. */
  public enum Point {
    /** At the frame boundary, before scenes are swapped and new nodes start. */
    BOUNDARY,
    /** Before {@code earlyUpdate}. */
    PRE_UPDATE,
    /** After each {@code fixedUpdate}, so any number of times a frame. */
    FIXED_STEP,
    /** After {@code postPhysics}, and before {@code lateUpdate}. */
    POST_UPDATE,
    /** After {@code lateUpdate}. */
    END_OF_FRAME
  }

  public WorldSystem(String name, Point point, Runnable body) {
    this(name, point, body, Set.of(), Set.of());
  }

  /** Orders it after systems at its point. A name that is not there asks for nothing. */
  public WorldSystem after(String... names) {
    return new WorldSystem(name, point, body, Set.of(names), runsBefore);
  }

  public WorldSystem before(String... names) {
    return new WorldSystem(name, point, body, runsAfter, Set.of(names));
  }
}
