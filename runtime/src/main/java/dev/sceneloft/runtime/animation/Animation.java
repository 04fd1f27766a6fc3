package dev.sceneloft.runtime.animation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.model.Clip;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.problem.Message;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.NodeTable;
import dev.sceneloft.runtime.value.Value;
import dev.sceneloft.runtime.world.Behaviour;
import dev.sceneloft.runtime.world.Node;
import dev.sceneloft.runtime.world.Simulation;
import dev.sceneloft.runtime.world.World;
import dev.sceneloft.runtime.world.WorldSystem;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs the Animators of one World. */
public final class Animation implements Simulation {
  private final AssetCache assetCache;
  private final List<Node> nodes = new ArrayList<>();

  /** Each Animator as its node arrived with it. */
  private final Map<Node, Animator> authored = new HashMap<>();

  /** What clips have taken out of the pose that each instance was authored in. */
  private final Map<Node, BitSet> posed = new HashMap<>();

  private final Set<String> warned = new HashSet<>();

  public Animation(AssetCache assetCache) {
    this.assetCache = assetCache;
  }

  @Override
  public boolean appliesTo(NodeData node) {
    return node.components().has(Animator.TYPE.name());
  }

  @Override
  public List<Behaviour> create(Node node) {
    nodes.add(node);
    Optional.ofNullable(node.component(Animator.TYPE))
        .ifPresent(animator -> authored.put(node, animator));
    return List.of();
  }

  /** After physics and before the late tick, so that a script can still adjust a bone. */
  @Override
  public List<WorldSystem> attach(World world) {
    return List.of(
        new WorldSystem("animation", WorldSystem.Point.POST_UPDATE, () -> update(world)));
  }

  private void update(World world) {
    nodes.removeIf(node -> !node.isValid());
    posed.keySet().removeIf(node -> !node.isValid());
    authored.keySet().removeIf(node -> !node.isValid());
    for (Node node : nodes) {
      Animator animator = node.isActive() ? node.component(Animator.TYPE) : null;
      if (animator != null) {
        animate(node, animator, world.dt());
      }
    }
  }

  /** Starts a clip, faded in over so many seconds. */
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
    return requireNonNullElseGet(node.data().live(Playback.class), () -> firstPlayback(node));
  }

  /** False at rest, and once a clip that does not loop has reached the end that it runs towards. */
  public boolean isPlaying(Node node) {
    Animator animator = requireNonNull(node.component(Animator.TYPE));
    Playhead head = playback(node).head();
    return clips(node).stream()
        .anyMatch(clip ->
            clip.name().equals(head.clip())
                && head.hasTimeLeft(clip, animator.speed(), animator.loop()));
  }

  /** A script that turns the speed round before the first frame does not move the playhead. */
  private Playback firstPlayback(Node node) {
    Animator now = requireNonNull(node.component(Animator.TYPE));
    Animator first = authored.getOrDefault(node, now);
    boolean started = first.clip().equals(now.clip()) && first.speed() >= 0;
    return Playback.of(new Playhead(now.clip(), 0, started, first.speed(), first.loop()));
  }

  private @Nullable Model model(Node node) {
    return assetCache.get(
        Model.class,
        requireNonNull(node.component(Animator.TYPE)).modelIn(node.data().components()));
  }

  private void animate(Node node, Animator animator, double dt) {
    Model model = model(node);
    if (model == null) {
      return;
    }
    Playback last = playback(node);
    Playback now =
        (last.clip().equals(animator.clip())
                ? last
                : last.fadingTo(animator.clip(), animator.fade()))
            .after(model, dt, animator.speed(), animator.loop());
    node.setLive(now);
    if (!now.clip().isEmpty() && model.clip(now.clip()) == null && warned.add(now.clip())) {
      node.world()
          .report(
              Clip.unknown(now.clip(), model.clips())
                  .report()
                  .as(Message.Level.WARNING)
                  .on(node.path(), node.name()));
    }
    if (!animator.model().isEmpty()) {
      NodeTable tree = node.world().table();
      posed.put(
          node,
          Rig.pose(
              tree,
              tree.slotOf(node.path()),
              model,
              now,
              posed.getOrDefault(node, new BitSet()),
              (slot, first, values) ->
                  requireNonNull(node.world().byPath(tree.id(slot))).setPose(first, values)));
    }
  }
}
