package dev.sceneloft.runtime.geometry;

import static java.util.Objects.requireNonNull;

import dev.sceneloft.runtime.format.SideFileCodec;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * A terrain as JSON: its size, and each chunk's place and samples. Lines that never change separate
 * the samples, so git's own merge can join two edits.
 */
public final class TerrainCodec implements SideFileCodec {
  static final String CELLS = "cells";
  static final String CHUNKS = "chunks";
  static final String AT = "at";
  private static final String SAMPLES = "samples";

  @Override
  public Class<Heightfield> type() {
    return Heightfield.class;
  }

  @Override
  public String suffixes() {
    return Heightfield.SUFFIX + " " + BinaryGeometry.TERRAIN_SUFFIX;
  }

  @Override
  public String kind() {
    return "terrain";
  }

  @Override
  public Embedded read(byte[] file, String path) {
    return BinaryGeometry.isNamedBy(path)
        ? BinaryGeometry.read(file, path)
        : SideFileCodec.super.read(file, path);
  }

  @Override
  public Heightfield decode(Fields json) {
    int size = sizeIn(GeometryJson.object(json, "a terrain", CELLS, CHUNKS));
    int across = size / Chunk.CELLS;
    List<Value> chunks = GeometryJson.list(json.get(CHUNKS), "\"chunks\"");
    ChunkSamples[] samples = new ChunkSamples[across * across];
    String[] texts = new String[samples.length];
    for (Value each : chunks) {
      Fields chunk = GeometryJson.object(each, "a chunk", AT, SAMPLES);
      Chunk.Area area = areaIn(chunk, size);
      int index = area.fromZ() / Chunk.CELLS * across + area.fromX() / Chunk.CELLS;
      samples[index] = new ChunkSamples(chunk.get(SAMPLES), area);
      texts[index] = requireNonNull(chunk.text(SAMPLES));
    }
    if (chunks.size() != samples.length || Arrays.asList(samples).contains(null)) {
      throw new IllegalArgumentException(
          "it must list each of its " + samples.length + " chunks once");
    }
    IntBinaryOperator owner =
        (x, z) ->
            Math.min(z / Chunk.CELLS, across - 1) * across + Math.min(x / Chunk.CELLS, across - 1);
    Heightfield field =
        Heightfield.of(
            size,
            (x, z) -> samples[owner.applyAsInt(x, z)].height(x, z),
            (x, z) -> samples[owner.applyAsInt(x, z)].paint(x, z));
    for (int i = 0; i < texts.length; i++) {
      field.chunk(i % across, i / across).setEncoded(texts[i]);
    }
    return field;
  }

  static Fields encode(Heightfield field) {
    int across = field.chunksPerSide();
    return withChunks(
        field.size(),
        IntStream.range(0, across * across)
            .mapToObj(i ->
                placed(i % across, i / across)
                    .with(SAMPLES, Value.of(field.chunk(i % across, i / across).encoded())))
            .toList());
  }

  static Fields withChunks(int size, List<Fields> chunks) {
    return Fields.of(CELLS, Value.of(size - 1)).with(CHUNKS, Value.list(chunks));
  }

  static Fields placed(int column, int row) {
    return Fields.of(AT, Value.list(List.of(Value.of(column), Value.of(row))));
  }

  static int sizeIn(Fields json) {
    int size = GeometryJson.whole(json.get(CELLS), "\"cells\"") + 1;
    if (size != Heightfield.fit(size)) {
      throw new IllegalArgumentException("\"cells\" must be from 64 to 2,048, in steps of 64");
    }
    return size;
  }

  static Chunk.Area areaIn(Fields chunk, int size) {
    int[] at =
        GeometryJson.list(chunk.get(AT), "\"at\"").stream()
            .mapToInt(index -> GeometryJson.whole(index, "a chunk's place"))
            .toArray();
    if (at.length != 2 || Math.max(at[0], at[1]) >= size / Chunk.CELLS) {
      throw new IllegalArgumentException("a chunk lies outside the terrain");
    }
    return ChunkSamples.areaOf(at[0], at[1], size);
  }
}
