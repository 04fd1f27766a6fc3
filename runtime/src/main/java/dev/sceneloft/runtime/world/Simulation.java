package dev.sceneloft.runtime.world;

/** A part of the engine, such as physics, that takes in nodes and acts at set points of a frame. */
public interface Simulation extends BehaviourSource {

  /** After the boundary, before the first phase. */
  default void beginFrame(World world) {}

  /** After each fixed tick. */
  default void step(World world) {}

  /** Before the late tick. Game time lies this fraction of the way through the last step. */
  default void interpolate(World world, double fraction) {}
}
