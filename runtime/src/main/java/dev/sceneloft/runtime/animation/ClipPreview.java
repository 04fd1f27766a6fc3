package dev.sceneloft.runtime.animation;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.model.Clip;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.scene.MutableTree;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Poses a model at a moment of its Animator's clip, for the editor. */
final class ClipPreview {
  /** A clip that does not loop is shown again after this pause. */
  private static final double PAUSE_SECONDS = 0.5;

  private ClipPreview() {}

  static void write(Tree tree, int slot, double seconds, AssetCache assets, MutableTree copy) {
    Fields components = tree.data(slot).components();
    Animator animator = Animator.TYPE.read(components.fields(Animator.TYPE.name()));
    Model model = assets.get(Model.class, animator.modelIn(components));
    Clip clip = model == null ? null : model.clip(animator.clip());
    if (model == null || clip == null) {
      return;
    }
    double time =
        animator.loop()
            ? seconds
            : seconds % ((clip.seconds() + PAUSE_SECONDS) / Math.abs(animator.speed()));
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
