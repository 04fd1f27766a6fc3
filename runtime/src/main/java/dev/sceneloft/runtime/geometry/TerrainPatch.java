package dev.sceneloft.runtime.geometry;

import static dev.sceneloft.runtime.value.Paintable.AFTER;
import static dev.sceneloft.runtime.value.Paintable.BEFORE;

import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The chunks that differ between two versions of a terrain, each as it was and as it is. Applied to
 * a third version, it sets only the samples that differ, so two people's strokes add up.
 */
record TerrainPatch(Fields json) {
  /** Null unless both are terrains, and of one size. */
  static @Nullable TerrainPatch between(@Nullable Value from, @Nullable Value to) {
    if (!(from instanceof Heightfield before && to instanceof Heightfield after)
        || before.size() != after.size()) {
      return null;
    }
    List<Fields> chunks = new ArrayList<>();
    for (int row = 0; row < after.chunksPerSide(); row++) {
      for (int column = 0; column < after.chunksPerSide(); column++) {
        Chunk old = before.chunk(column, row);
        Chunk now = after.chunk(column, row);
        if (!old.hasSamplesOf(now)) {
          chunks.add(
              TerrainCodec.placed(column, row)
                  .with(BEFORE, Value.of(old.encoded()))
                  .with(AFTER, Value.of(now.encoded())));
        }
      }
    }
    return new TerrainPatch(TerrainCodec.withChunks(after.size(), chunks));
  }

  /**
   * A terrain of another size is left as it is. It throws {@code IllegalArgumentException} if the
   * patch is not valid.
   *
   * @param overwrites whether it also sets the samples that no longer hold what it started from
   */
  Heightfield applyTo(Heightfield field, boolean overwrites) {
    if (TerrainCodec.sizeIn(json) != field.size()) {
      return field;
    }
    Heightfield result = field;
    for (Value each : GeometryJson.list(json.get(TerrainCodec.CHUNKS), "\"chunks\"")) {
      Fields chunk = chunkOf(each);
      Chunk.Area area = TerrainCodec.areaIn(chunk, field.size());
      ChunkSamples old = new ChunkSamples(chunk.get(BEFORE), area);
      ChunkSamples now = new ChunkSamples(chunk.get(AFTER), area);
      result =
          result.with(
              area.fromX(),
              area.fromZ(),
              area.toX(),
              area.toZ(),
              (x, z) ->
                  Float.intBitsToFloat(
                      choose(
                          Float.floatToIntBits(old.height(x, z)),
                          Float.floatToIntBits(now.height(x, z)),
                          Float.floatToIntBits(field.height(x, z)),
                          overwrites)),
              (x, z) -> choose(old.paint(x, z), now.paint(x, z), field.paint(x, z), overwrites));
    }
    return result;
  }

  private static Fields chunkOf(Value item) {
    return GeometryJson.object(item, "a chunk", TerrainCodec.AT, BEFORE, AFTER);
  }

  private static int choose(int before, int after, int current, boolean overwrites) {
    return before != after && (overwrites || current == before) ? after : current;
  }
}
