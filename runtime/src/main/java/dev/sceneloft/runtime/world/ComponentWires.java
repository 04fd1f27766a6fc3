package dev.sceneloft.runtime.world;

import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.value.Ref;
import dev.sceneloft.runtime.value.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;

/**
 * The wires of one node's component references. Each is kept, so that it holds on to its target.
 */
final class ComponentWires {
  private final Node holder;
  private final Map<Ref, Wire> wires = new HashMap<>();

  ComponentWires(Node holder) {
    this.holder = holder;
  }

  Wire of(Ref ref) {
    Wire wire = wires.get(ref);
    if (wire == null) {
      wire = new Wire(holder, ref);
      wires.put(ref, wire);
    }
    return wire;
  }

  /** Connects a new value's references while their targets are there, and forgets replaced ones. */
  void update(Value stored) {
    wires.keySet().retainAll(new HashSet<>(References.in(holder.data().components())));
    References.in(stored).forEach(this::of);
  }
}
