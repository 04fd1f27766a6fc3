package dev.sceneloft.runtime.model;

import dev.sceneloft.runtime.problem.BadInput;
import java.io.Serializable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;

/** An animation of a model's nodes. */
@SuppressWarnings("ArrayRecordComponent") // Keys are never changed or compared.
public record Clip(String name, double seconds, List<Track> tracks) implements Serializable {
  /** The keys of one node. What the clip leaves alone has none. */
  public record Track(int node, Keyframes position, Keyframes rotation, Keyframes scale)
      implements Serializable {}

  /** Times in seconds, each with four numbers. {@code steps} holds each value until the next. */
  public record Keyframes(float[] times, float[] values, boolean steps) implements Serializable {
    private @Nullable Vector4f at(float time, boolean turns) {
      if (times.length == 0) {
        return null;
      }
      int found = Arrays.binarySearch(times, time);
      int before = Math.max(0, found >= 0 ? found : -found - 2);
      int after = Math.min(before + 1, times.length - 1);
      float share =
          steps || times[after] <= times[before]
              ? 0
              : Math.max(0, (time - times[before]) / (times[after] - times[before]));
      Vector4f from = key(before);
      Vector4f to = key(after);
      if (!turns) {
        return from.lerp(to, share);
      }
      Quaternionf turn =
          new Quaternionf(from.x, from.y, from.z, from.w)
              .slerp(new Quaternionf(to.x, to.y, to.z, to.w), share)
              .normalize();
      return from.set(turn.x, turn.y, turn.z, turn.w);
    }

    public Vector4f key(int index) {
      return new Vector4f(
          values[4 * index], values[4 * index + 1], values[4 * index + 2], values[4 * index + 3]);
    }
  }

  /** The error for a name that none of some clips has. */
  public static BadInput unknown(String name, List<Clip> clips) {
    return BadInput.unknown("clip", name, clips.stream().map(Clip::name).toList());
  }

  /** Replaces the joints that it moves by how they stand at a time. */
  public void sample(double time, Joint[] joints) {
    for (Track track : tracks) {
      Joint rest = joints[track.node()];
      Vector4f position = track.position().at((float) time, false);
      Vector4f turn = track.rotation().at((float) time, true);
      Vector4f scale = track.scale().at((float) time, false);
      joints[track.node()] =
          new Joint(
              position == null ? rest.position() : position.xyz(new Vector3f()),
              turn == null ? rest.rotation() : new Quaternionf(turn.x, turn.y, turn.z, turn.w),
              scale == null ? rest.scale() : scale.xyz(new Vector3f()));
    }
  }

  /** Sets three bits for each node that it moves: position, rotation and scale. */
  public void mark(BitSet channels) {
    for (Track track : tracks) {
      List<Keyframes> parts = List.of(track.position(), track.rotation(), track.scale());
      for (int part = 0; part < parts.size(); part++) {
        if (parts.get(part).times().length > 0) {
          channels.set(3 * track.node() + part);
        }
      }
    }
  }
}
