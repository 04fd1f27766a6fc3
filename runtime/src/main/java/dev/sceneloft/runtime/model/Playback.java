package dev.sceneloft.runtime.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How far an Animator has come.
 *
 * @param before what is fading out, or null
 * @param share how much of the pose is this clip's, from 0 to 1
 * @param fade the seconds that the fade takes
 */
public record Playback(
    String clip, double time, @Nullable Playback before, double share, double fade) {
  public static Playback of(String clip, double time) {
    return new Playback(clip, time, null, 1, 0);
  }

  /** Another clip from its start, faded in over this. */
  public Playback fadingTo(String next, double seconds) {
    // A fade that is cut short keeps one clip behind it, and no longer chain.
    Playback old =
        before == null ? this : new Playback(clip, time, of(before.clip, before.time), share, fade);
    return seconds > 0 ? new Playback(next, 0, old, 0, seconds) : of(next, 0);
  }

  /** After so many seconds of the game, with clips going at a speed. */
  public Playback after(double seconds, double speed) {
    double next = before == null ? 1 : Math.min(1, share + seconds / fade);
    return new Playback(
        clip,
        time + seconds * speed,
        before == null || next == 1 ? null : before.after(seconds, speed),
        next,
        fade);
  }

  public Joint[] pose(Model model, boolean loops) {
    Joint[] joints = model.restPose();
    Clip playing = model.clip(clip);
    if (playing != null) {
      playing.sample(
          loops && playing.seconds() > 0
              ? time - playing.seconds() * Math.floor(time / playing.seconds())
              : time,
          joints);
    }
    if (before != null) {
      Joint[] old = before.pose(model, loops);
      Arrays.setAll(joints, i -> old[i].towards(joints[i], (float) share));
    }
    return joints;
  }
}
