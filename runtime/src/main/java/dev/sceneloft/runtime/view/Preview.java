package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.animation.Animator;
import dev.sceneloft.runtime.animation.Playback;
import dev.sceneloft.runtime.animation.Playhead;
import dev.sceneloft.runtime.animation.Rig;
import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.model.Clip;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.particles.Emission;
import dev.sceneloft.runtime.particles.ParticleSystem;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.NodeData;
import dev.sceneloft.runtime.scene.Transforms;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.joml.Matrix4d;

/**
 * Shows particles and clips at a time, in a copy of a tree. Nothing ticks, and nothing is edited.
 */
public final class Preview {
  private Preview() {}

  public static boolean appliesTo(NodeData node) {
    return node.components().has(ParticleSystem.TYPE.name())
        || !Animator.TYPE.read(node.components().fields(Animator.TYPE.name())).clip().isEmpty();
  }

  /** The tree as it looks when some of its nodes have been playing for so many seconds. */
  public static Tree at(Tree tree, int[] slots, double seconds, AssetCache assetCache) {
    MutableTree copy = tree.fork();
    for (int slot : slots) {
      Fields components = tree.data(slot).components();
      ParticleSystem system = ParticleSystem.TYPE.in(components);
      if (system != null) {
        Matrix4d world = Transforms.world(tree, slot);
        // A burst is shown again and again.
        double time =
            system.emitting() && system.rate() > 0 ? seconds : seconds % (1.3 * system.lifetime());
        copy.setData(
            slot,
            copy.data(slot).withLive(Emission.start(system, world).after(time, system, world)));
      }
      Animator animator = Animator.TYPE.in(components);
      Model model =
          animator == null ? null : assetCache.get(Model.class, animator.modelIn(components));
      Clip clip = animator == null || model == null ? null : model.clip(animator.clip());
      if (animator != null && model != null && clip != null) {
        // A clip that does not loop is shown again after a pause.
        double time =
            animator.loop()
                ? seconds
                : seconds % ((clip.seconds() + 0.5) / Math.abs(animator.speed()));
        Playback playback =
            Playback.of(Playhead.unstarted(clip.name(), animator.speed(), animator.loop()))
                .after(model, time, animator.speed(), animator.loop());
        copy.setData(slot, copy.data(slot).withLive(playback));
        if (!animator.model().isEmpty()) {
          Rig.pose(
              tree,
              slot,
              model,
              playback,
              new BitSet(),
              (bone, first, values) ->
                  IntStream.range(0, 3)
                      .forEach(axis -> copy.setPose(bone, first + axis, values.get(axis))));
        }
      }
    }
    return copy.snapshot();
  }
}
