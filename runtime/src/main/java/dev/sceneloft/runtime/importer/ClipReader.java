package dev.sceneloft.runtime.importer;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.model.Clip;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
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

  private record Key(double time, int interpolation, float x, float y, float z, float w) {}

  private ClipReader() {}

  static Clip read(AIAnimation animation, String name, Map<String, Integer> nodes) {
    double rate = animation.mTicksPerSecond() > 0 ? animation.mTicksPerSecond() : USUAL_RATE;
    return new Clip(
        name,
        Math.max(0, animation.mDuration() / rate),
        ModelReader.each(animation.mChannels(), AINodeAnim::create).stream()
            .filter(channel -> nodes.containsKey(channel.mNodeName().dataString()))
            .map(channel ->
                new Clip.Track(
                    requireNonNull(nodes.get(channel.mNodeName().dataString())),
                    frames(vectors(channel.mPositionKeys()), rate),
                    frames(turns(channel.mRotationKeys()), rate),
                    frames(vectors(channel.mScalingKeys()), rate)))
            .toList());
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
