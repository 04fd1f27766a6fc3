package dev.sceneloft.editor.example;

import dev.sceneloft.runtime.graphics.PointLight;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.world.Behaviour;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.Simulation;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.runtime.world.WorldSystem;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Runs the beacons of one World. */
final class Beacons implements Simulation {
  /** How far each beacon is through its signal, in seconds. */
  private final Map<Node, Double> clocks = new LinkedHashMap<>();

  @Override
  public boolean appliesTo(NodeData node) {
    return node.components().has(Beacon.TYPE.name());
  }

  @Override
  public List<Behaviour> create(Node node) {
    restart(node);
    return List.of();
  }

  @Override
  public List<WorldSystem> attach(World world) {
    return List.of(
        new WorldSystem("beacons", WorldSystem.Point.POST_UPDATE, () -> update(world.dt()))
            .after("animation"));
  }

  void restart(Node node) {
    clocks.put(node, 0.0);
  }

  private void update(double dt) {
    clocks.keySet().removeIf(node -> !node.isValid());
    clocks.replaceAll((node, seconds) -> {
      Beacon beacon = node.isActive() ? node.component(Beacon.TYPE) : null;
      Node lamp = beacon == null ? null : node.resolve(beacon.lamp());
      if (lamp == null) {
        return seconds;
      }
      lamp.setField(PointLight.TYPE.name(), "intensity", Value.of(beacon.intensityAt(seconds)));
      return seconds + dt;
    });
  }
}
