package dev.sceneloft.runtime.particles;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.world.Behaviour;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.Simulation;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.runtime.world.WorldSystem;
import java.util.ArrayList;
import java.util.List;

/** Runs the ParticleSystems of one World. */
public final class Particles implements Simulation {
  private final List<Node> nodes = new ArrayList<>();

  /** Sends particles at once. */
  public static void emit(Node node, double count) {
    node.setLive(
        emission(node, requireNonNull(node.component(ParticleSystem.TYPE)))
            .burst(count, node.worldMatrix()));
  }

  @Override
  public List<WorldSystem> attach(World world) {
    // An emitter may hang from a bone.
    return List.of(
        new WorldSystem("particles", WorldSystem.Point.POST_UPDATE, () -> update(world.dt()))
            .after("animation"));
  }

  @Override
  public boolean appliesTo(NodeData node) {
    return node.components().has(ParticleSystem.TYPE.name());
  }

  @Override
  public List<Behaviour> create(Node node) {
    nodes.add(node);
    return List.of();
  }

  private void update(double dt) {
    nodes.removeIf(node -> !node.isValid());
    for (Node node : nodes) {
      ParticleSystem system = node.isActive() ? node.component(ParticleSystem.TYPE) : null;
      if (system != null) {
        node.setLive(emission(node, system).after(dt, system, node.worldMatrix()));
      }
    }
  }

  private static Emission emission(Node node, ParticleSystem system) {
    return requireNonNullElseGet(
        node.data().live(Emission.class), () -> Emission.start(system, node.worldMatrix()));
  }
}
