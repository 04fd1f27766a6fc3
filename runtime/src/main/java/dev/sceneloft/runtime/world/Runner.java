package dev.sceneloft.runtime.world;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.problem.Message;

/** A behaviour on its node, with its lifecycle state. */
final class Runner implements Owner {
  private static final Reach GHOSTLY = Reach.serial("it is a ghost's");

  final Node node;
  final Behaviour behaviour;

  /** The behaviour's place among its node's. */
  final int index;

  /** Whether it has begun to come up. */
  boolean started;

  /** Whether it last got {@code onEnable}, and not {@code onDisable}. */
  boolean enabled;

  /** Whether it is in the first passes of coming up, where it hears nothing of being enabled. */
  boolean starting;

  boolean stopped;

  /** Whether the phase lists hold it in the right place. */
  boolean listed;

  /** Whether it waits to be put into the phase lists. */
  boolean waiting;

  /** Time spent since the profiler last looked. */
  long nanos;

  Runner(Node node, Behaviour behaviour, int index) {
    this.node = node;
    this.behaviour = behaviour;
    this.index = index;
  }

  @Override
  public boolean hasEnded() {
    return !node.isValid();
  }

  @Override
  public boolean isLive() {
    return enabled && !stopped && node.isActive();
  }

  /** Whether a hook, once its turn has come, is still wanted. */
  boolean wants(Hook hook) {
    return switch (hook) {
      case INIT, BEGIN -> !stopped && node.state() != Node.State.DESTROY;
      case DISABLE, DESTROY -> !stopped;
      default -> isLive();
    };
  }

  void run(Hook hook, double dt) {
    if (node.ghost != null && wants(hook)) {
      attempt(() -> behaviour.run(hook, node, dt));
    } else if (wants(hook)) {
      try {
        behaviour.run(hook, node, dt);
      } catch (RuntimeException e) {
        stop(e);
      }
    }
  }

  @Override
  public void attempt(Runnable action) {
    Stage stage = node.world().stage;
    Node outer = stage.acting;
    stage.acting = node.ghost;
    try {
      action.run();
    } catch (RuntimeException e) {
      stop(e);
    } finally {
      stage.acting = outer;
    }
  }

  Reach reach() {
    return node.ghost != null ? GHOSTLY : behaviour.reach();
  }

  private void stop(RuntimeException cause) {
    if (!stopped) {
      stopped = true;
      Message report =
          cause instanceof BadInput bad
              ? bad.report()
              : Message.error(behaviour.label() + " failed: " + cause);
      node.world().report(report.on(node.path(), node.name()));
    }
  }
}
