package dev.sceneloft.runtime.animation;

import dev.sceneloft.runtime.model.Joint;
import dev.sceneloft.runtime.model.Model;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How far an Animator has come.
 *
 * @param before what is fading out, or null
 * @param share how much of the pose is this clip's, from 0 to 1
 * @param fade the seconds that the fade takes
 */
public record Playback(Playhead head, @Nullable Playback before, double share, double fade) {
  public static Playback of(Playhead head) {
    return new Playback(head, null, 1, 0);
  }

  public String clip() {
    return head.clip();
  }

  /** Another clip from its start, faded in over this. */
  public Playback fadingTo(String next, double seconds) {
    Playhead start = Playhead.unstarted(next, head.speed(), head.loops());
    // A fade that is cut short keeps one clip behind it, and no longer chain.
    Playback old = before == null ? this : new Playback(head, of(before.head), share, fade);
    return seconds > 0 ? new Playback(start, old, 0, seconds) : of(start);
  }

  /**
   * After so many seconds of the game. The speed and the flag are those of the newest clip; one
   * that is fading out keeps its own, but holds still with it.
   */
  public Playback after(Model model, double seconds, double speed, boolean loops) {
    double next = before == null ? 1 : Math.min(1, share + seconds / fade);
    return new Playback(
        head.after(model, seconds, speed, loops),
        before == null || next == 1
            ? null
            : before.after(
                model, seconds, speed == 0 ? 0 : before.head.speed(), before.head.loops()),
        next,
        fade);
  }

  /** What its clips make of the joints as they stand with none. */
  public Joint[] pose(Model model, Joint[] rest) {
    Joint[] joints = rest.clone();
    head.sample(model, joints);
    if (before != null) {
      Joint[] old = before.pose(model, rest);
      Arrays.setAll(joints, i -> old[i].towards(joints[i], (float) share));
    }
    return joints;
  }

  /** What its clips move: three bits a node, for its position, its rotation and its scale. */
  public BitSet channels(Model model) {
    BitSet channels = before == null ? new BitSet() : before.channels(model);
    Optional.ofNullable(model.clip(clip())).ifPresent(playing -> playing.mark(channels));
    return channels;
  }
}
