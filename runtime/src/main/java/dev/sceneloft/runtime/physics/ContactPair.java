package dev.sceneloft.runtime.physics;

import dev.sceneloft.runtime.value.Vec3;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.NodeEvent;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Two bodies in contact, the one whose node is older first.
 *
 * @param normal points from the second towards the first
 */
record ContactPair(Body first, Body second, Vec3 point, Vec3 normal) {

  /** {@code normal} points from {@code b} towards {@code a}. */
  static ContactPair of(Body a, Body b, Vector3dc point, Vector3dc normal) {
    return a.node.id() < b.node.id()
        ? new ContactPair(a, b, Vec3.of(point), Vec3.of(normal))
        : new ContactPair(b, a, Vec3.of(point), Vec3.of(normal.negate(new Vector3d())));
  }

  /** Names the pair, and orders it the same way in every run. */
  long key() {
    return (long) first.node.id() << Integer.SIZE | second.node.id();
  }

  /** Tells both nodes. Once one is destroyed, the other hears only that it has gone. */
  void tell(NodeEvent.Moment moment) {
    boolean trigger = first.settings.trigger() || second.settings.trigger();
    if (moment == NodeEvent.Moment.EXIT || stands()) {
      first.node.send(new NodeEvent.Contact(moment, trigger, second.node, point, normal));
    }
    if (moment == NodeEvent.Moment.EXIT || stands()) {
      second.node.send(
          new NodeEvent.Contact(moment, trigger, first.node, point, normal.map(value -> -value)));
    }
  }

  private boolean stands() {
    return first.node.state() != Node.State.DESTROY && second.node.state() != Node.State.DESTROY;
  }
}
