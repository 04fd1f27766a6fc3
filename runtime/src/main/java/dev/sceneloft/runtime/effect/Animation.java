package dev.sceneloft.runtime.effect;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.sceneloft.runtime.asset.Shelf;
import dev.sceneloft.runtime.component.Animator;
import dev.sceneloft.runtime.component.ParticleSystem;
import dev.sceneloft.runtime.model.Clip;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.model.Playback;
import dev.sceneloft.runtime.model.Rig;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.view.Emission;
import dev.sceneloft.runtime.world.Behaviour;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.Simulation;
import dev.sceneloft.runtime.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs the Animators and ParticleSystems of one World. */
public final class Animation implements Simulation {
  private final Shelf shelf;
  private final List<Node> nodes = new ArrayList<>();

  /** Instances that a clip has taken out of the pose that they were authored in. */
  private final Set<Node> posed = new HashSet<>();

  private final Set<String> warned = new HashSet<>();

  public Animation(Shelf shelf) {
    this.shelf = shelf;
  }

  @Override
  public boolean appliesTo(NodeData node) {
    return node.components().has(Animator.TYPE.name())
        || node.components().has(ParticleSystem.TYPE.name());
  }

  @Override
  public List<Behaviour> create(Node node) {
    nodes.add(node);
    return List.of();
  }

  /** After physics and before the late tick, so that a script can still adjust a bone. */
  @Override
  public void interpolate(World world, double fraction) {
    nodes.removeIf(node -> !node.isValid());
    posed.removeIf(node -> !node.isValid());
    for (Node node : nodes) {
      Animator animator = node.isActive() ? node.component(Animator.TYPE) : null;
      if (animator != null) {
        animate(node, animator, world.dt());
      }
      ParticleSystem system = node.isActive() ? node.component(ParticleSystem.TYPE) : null;
      if (system != null) {
        node.setLive(emission(node, system).after(world.dt(), system, node.worldMatrix()));
      }
    }
  }

  /** Sends particles at once. */
  public void emit(Node node, double count) {
    node.setLive(
        emission(node, requireNonNull(node.component(ParticleSystem.TYPE)))
            .burst(count, node.worldMatrix()));
  }

  /** Starts a clip from its beginning, faded in over so many seconds. */
  public void play(Node node, String clip, double fade) {
    if (!clip.isEmpty() && clips(node).stream().noneMatch(each -> each.name().equals(clip))) {
      throw Clip.unknown(clip, clips(node));
    }
    node.setLive(playback(node).fadingTo(clip, fade));
    node.setField(Animator.TYPE.name(), "clip", Value.of(clip));
  }

  public List<Clip> clips(Node node) {
    Model model = model(node);
    return model == null ? List.of() : model.clips();
  }

  public Playback playback(Node node) {
    return requireNonNullElseGet(
        node.data().live(Playback.class),
        () -> Playback.of(requireNonNull(node.component(Animator.TYPE)).clip(), 0));
  }

  private static Emission emission(Node node, ParticleSystem system) {
    return requireNonNullElseGet(
        node.data().live(Emission.class), () -> Emission.start(system, node.worldMatrix()));
  }

  private @Nullable Model model(Node node) {
    return shelf.get(
        Model.class,
        requireNonNull(node.component(Animator.TYPE)).modelIn(node.data().components()));
  }

  private void animate(Node node, Animator animator, double dt) {
    Playback last = playback(node);
    Playback now =
        (last.clip().equals(animator.clip())
                ? last
                : last.fadingTo(animator.clip(), animator.fade()))
            .after(dt, animator.speed());
    node.setLive(now);
    Model model = model(node);
    if (model != null
        && !now.clip().isEmpty()
        && model.clip(now.clip()) == null
        && warned.add(now.clip())) {
      node.world()
          .report(
              Clip.unknown(now.clip(), model.clips())
                  .report()
                  .as(Message.Level.WARNING)
                  .on(node.path(), node.name()));
    }
    if (!now.clip().isEmpty()) {
      posed.add(node);
    }
    if (model != null && !animator.model().isEmpty() && posed.contains(node)) {
      NodeTable tree = node.world().table();
      Rig.pose(
          tree,
          tree.slotOf(node.path()),
          model,
          now,
          animator.loop(),
          (slot, pose) -> {
            Node bone = requireNonNull(node.world().byPath(tree.id(slot)));
            bone.setPosition(pose.position());
            bone.setRotation(pose.rotation());
            bone.setScale(pose.scale());
          });
    }
    if (now.clip().isEmpty() && now.before() == null) {
      posed.remove(node);
    }
  }
}
