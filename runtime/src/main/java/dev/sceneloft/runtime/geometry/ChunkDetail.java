package dev.sceneloft.runtime.geometry;

import dev.sceneloft.runtime.view.LevelOfDetail;
import org.joml.Vector3dc;

/** A chunk's level of detail, which also depends on its neighbors in the terrain. */
record ChunkDetail(Heightfield field, Chunk chunk) implements LevelOfDetail {
  @Override
  public int[] indices(Vector3dc eye) {
    return ChunkLod.of(field, chunk, eye);
  }
}
