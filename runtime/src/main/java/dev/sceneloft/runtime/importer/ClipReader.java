package dev.sceneloft.runtime.importer;

import dev.sceneloft.runtime.model.Clip;
import dev.sceneloft.runtime.model.Joint;
import dev.sceneloft.runtime.model.Model;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIAnimation;
import org.lwjgl.assimp.AINodeAnim;
import org.lwjgl.assimp.AIQuatKey;
import org.lwjgl.assimp.AIVectorKey;
import org.lwjgl.assimp.Assimp;

/** Turns one of Assimp's animations into a clip. */
final class ClipReader {
  /** What Assimp's documentation suggests for a file that gives no rate. */
  private static final double USUAL_RATE = 25;

  /** What a float may lose on its way through a matrix. */
  private static final float ROUNDING = 1e-5f;

  private record Key(double time, int interpolation, float x, float y, float z, float w) {}

  private ClipReader() {}

  static Clip read(
      AIAnimation animation, String name, Map<String, Integer> nodes, List<Model.Member> members) {
    double rate = animation.mTicksPerSecond() > 0 ? animation.mTicksPerSecond() : USUAL_RATE;
    List<Clip.Track> tracks = new ArrayList<>();
    for (AINodeAnim channel : ModelReader.each(animation.mChannels(), AINodeAnim::create)) {
      Integer node = nodes.get(channel.mNodeName().dataString());
      if (node != null) {
        Joint rest = members.get(node).rest();
        tracks.add(
            new Clip.Track(
                node,
                unlessAtRest(
                    frames(vectors(channel.mPositionKeys()), rate),
                    key -> isNear(key, rest.position())),
                unlessAtRest(
                    frames(turns(channel.mRotationKeys()), rate),
                    key -> isNear(key, rest.rotation())),
                unlessAtRest(
                    frames(vectors(channel.mScalingKeys()), rate),
                    key -> isNear(key, rest.scale()))));
      }
    }
    return new Clip(name, Math.max(0, animation.mDuration() / rate), List.copyOf(tracks));
  }

  /** Assimp and exporters fill what a clip leaves alone with keys of the pose at rest. */
  private static Clip.Keyframes unlessAtRest(Clip.Keyframes frames, Predicate<Vector4f> atRest) {
    return IntStream.range(0, frames.times().length).mapToObj(frames::key).allMatch(atRest)
        ? new Clip.Keyframes(new float[0], new float[0], false)
        : frames;
  }

  private static boolean isNear(Vector4f key, Vector3fc rest) {
    return rest.distance(key.x, key.y, key.z) <= ROUNDING * Math.max(0.1, rest.length());
  }

  /** A quaternion and its negative are the same turn. */
  private static boolean isNear(Vector4f key, Quaternionfc rest) {
    Vector4f turn = new Vector4f(rest.x(), rest.y(), rest.z(), rest.w());
    return Math.min(key.distance(turn), key.distance(turn.negate())) <= ROUNDING;
  }

  private static List<Key> vectors(AIVectorKey.@Nullable Buffer keys) {
    return keys == null
        ? List.of()
        : keys.stream()
            .map(key ->
                new Key(
                    key.mTime(),
                    key.mInterpolation(),
                    key.mValue().x(),
                    key.mValue().y(),
                    key.mValue().z(),
                    0))
            .toList();
  }

  private static List<Key> turns(AIQuatKey.@Nullable Buffer keys) {
    return keys == null
        ? List.of()
        : keys.stream()
            .map(key ->
                new Key(
                    key.mTime(),
                    key.mInterpolation(),
                    key.mValue().x(),
                    key.mValue().y(),
                    key.mValue().z(),
                    key.mValue().w()))
            .toList();
  }

  private static Clip.Keyframes frames(List<Key> all, double rate) {
    // A spline's keys come in threes, with a tangent either side of each value.
    boolean spline =
        all.size() % 3 == 0
            && !all.isEmpty()
            && all.getFirst().interpolation() == Assimp.aiAnimInterpolation_Cubic_Spline
            && all.get(0).time() == all.get(2).time();
    List<Key> keys =
        IntStream.range(0, all.size())
            .filter(i -> !spline || i % 3 == 1)
            .mapToObj(all::get)
            .toList();
    FloatBuffer times = FloatBuffer.allocate(keys.size());
    FloatBuffer values = FloatBuffer.allocate(4 * keys.size());
    for (Key key : keys) {
      times.put((float) (key.time() / rate));
      values.put(key.x()).put(key.y()).put(key.z()).put(key.w());
    }
    return new Clip.Keyframes(
        times.array(),
        values.array(),
        !keys.isEmpty() && keys.getFirst().interpolation() == Assimp.aiAnimInterpolation_Step);
  }
}
