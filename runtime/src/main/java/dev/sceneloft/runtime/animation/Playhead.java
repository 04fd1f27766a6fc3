package dev.sceneloft.runtime.animation;

import dev.sceneloft.runtime.model.Clip;
import dev.sceneloft.runtime.model.Joint;
import dev.sceneloft.runtime.model.Model;

/**
 * A place in one clip, with how it last moved there.
 *
 * @param time never outside the clip, so that a change of direction shows at once
 * @param started false until its first step, whose direction says at which end it starts
 */
public record Playhead(String clip, double time, boolean started, double speed, boolean loops) {
  public static Playhead unstarted(String clip, double speed, boolean loops) {
    return new Playhead(clip, 0, false, speed, loops);
  }

  /** Whether it has any of a clip before it, going on at a speed. */
  public boolean hasTimeLeft(Clip playing, double newSpeed, boolean newLoops) {
    double from = from(playing.seconds(), newSpeed);
    return newLoops || (newSpeed < 0 ? from > 0 : from < playing.seconds());
  }

  Playhead after(Model model, double seconds, double newSpeed, boolean newLoops) {
    Clip playing = model.clip(clip);
    double length = playing == null ? 0 : playing.seconds();
    double next = from(length, newSpeed) + seconds * newSpeed;
    boolean wraps = newLoops && length > 0 && (next < 0 || next > length);
    return new Playhead(
        clip,
        Math.clamp(wraps ? next - length * Math.floor(next / length) : next, 0, length),
        true,
        newSpeed,
        newLoops);
  }

  void sample(Model model, Joint[] joints) {
    Clip playing = model.clip(clip);
    if (playing != null) {
      playing.sample(from(playing.seconds(), speed), joints);
    }
  }

  private double from(double length, double direction) {
    return !started && direction < 0 ? length : time;
  }
}
