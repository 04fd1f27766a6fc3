package dev.sceneloft.runtime.world;

import java.util.List;

/**
 * What one feature, such as physics, keeps for one World. It hears of the nodes that concern it as
 * they arrive, and acts on them through its systems. {@link World#simulation} finds it.
 */
public interface Simulation extends BehaviourSource, AutoCloseable {
  /** Called once, before it is asked about any node. Returns the work that it does each frame. */
  List<WorldSystem> attach(World world);

  /** Whether a script may destroy a node. To refuse, report why and return false. */
  default boolean allowsDestroy(Node node) {
    return true;
  }

  /** Lets it use the machine's devices, such as speakers, which a headless game does not. */
  default void useDevices() {}

  /** No frame will come for a while, so anything that runs in real time should wait. */
  default void pause() {}

  @Override
  default void close() {}
}
