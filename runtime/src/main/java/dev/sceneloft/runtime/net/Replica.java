package dev.sceneloft.runtime.net;

import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.world.Node;
import java.util.Map;

/** A node that every machine has. */
final class Replica {
  final Node node;
  final TransformSync motion;

  /** What the server calls it; 0 until the server has spoken of it. */
  int number;

  int owner;

  /** Its {@link NodeState} as the server last told it. */
  Map<String, Value> lastSent = Map.of();

  /** Its state as its owner last told it. */
  Map<String, Value> reported = Map.of();

  /**
   * Counts the server's own changes. It passes over a report from before the newest, and the owner
   * then sends another, so that the two never end up apart.
   */
  int stamp;

  Replica(Node node, int owner) {
    this.node = node;
    this.owner = owner;
    motion = new TransformSync(node);
  }

  boolean isGone() {
    return node.state() == Node.State.DESTROY;
  }
}
