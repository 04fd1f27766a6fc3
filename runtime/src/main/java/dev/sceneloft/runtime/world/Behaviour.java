package dev.sceneloft.runtime.world;

/**
 * Code attached to a node. Override the hooks that you need; a behaviour is left out of the phases
 * that it does not override. An exception stops that behaviour alone, and is reported.
 */
public interface Behaviour {
  default void init(Node node) {}

  default void begin(Node node) {}

  default void onEnable(Node node) {}

  default void onDisable(Node node) {}

  default void onDestroy(Node node) {}

  default void earlyTick(Node node, double dt) {}

  default void tick(Node node, double dt) {}

  default void fixedTick(Node node, double dt) {}

  default void postPhysics(Node node, double dt) {}

  default void lateTick(Node node, double dt) {}

  /** A contact, or the pointer. */
  default void onEvent(Node node, NodeEvent event) {}

  /**
   * Whether it asks for an event. One that asks for the pointer's makes its HUD element take it.
   */
  default boolean listensFor(NodeEvent event) {
    return false;
  }

  /** What errors and the profiler call this behaviour. */
  default String label() {
    return getClass().getName();
  }

  /** Called on the game thread before the first hook. */
  default void prepare() {}

  default boolean handles(Hook hook) {
    return hook.isOverriddenBy(this);
  }

  /** Every hook arrives here first. */
  default void run(Hook hook, Node node, double dt) {
    switch (hook) {
      case INIT -> init(node);
      case BEGIN -> begin(node);
      case ENABLE -> onEnable(node);
      case DISABLE -> onDisable(node);
      case DESTROY -> onDestroy(node);
      case EARLY_TICK -> earlyTick(node, dt);
      case TICK -> tick(node, dt);
      case FIXED_TICK -> fixedTick(node, dt);
      case POST_PHYSICS -> postPhysics(node, dt);
      case LATE_TICK -> lateTick(node, dt);
    }
  }

  /** What the behaviour may touch. Unless it says, it runs in turn on the game thread. */
  default Reach reach() {
    return Reach.UNKNOWN;
  }
}
