package dev.sceneloft.runtime.format;

import dev.sceneloft.runtime.geometry.Heightfield;
import dev.sceneloft.runtime.geometry.MapMesh;
import dev.sceneloft.runtime.geometry.MeshCodec;
import dev.sceneloft.runtime.geometry.Sculpt;
import dev.sceneloft.runtime.geometry.Terrain;
import dev.sceneloft.runtime.geometry.TerrainCodec;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.schema.Codec;
import dev.sceneloft.runtime.schema.ComponentType;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the geometry of map meshes and terrains in a file's entries and their overrides. */
public final class SceneGeometry {
  private static final List<ComponentType<?>> TYPES = List.of(MapMesh.TYPE, Terrain.TYPE);

  private SceneGeometry() {}

  /** Where a file holds a geometry: an entry's id, and the keys that lead to it from there. */
  public record Place(String id, List<String> path) {
    /** What reads the geometry that belongs here. */
    public Codec codec() {
      return path.get(path.size() - 2).equals(Terrain.TYPE.name())
          ? new TerrainCodec()
          : new MeshCodec();
    }
  }

  /** Each geometry that is set, as data or as a path, in the file's order. */
  public static SequencedMap<Place, Value> in(SceneFile file) {
    SequencedMap<Place, Value> found = new LinkedHashMap<>();
    map(
        file,
        (place, value) -> {
          found.put(place, value);
          return value;
        });
    return found;
  }

  /** The file with each geometry that is set replaced; this very one if none is. */
  public static SceneFile map(SceneFile file, BiFunction<Place, Value, Value> change) {
    List<SceneFile.Entry> entries = null;
    for (int i = 0; i < file.entries().size(); i++) {
      SceneFile.Entry entry = file.entries().get(i);
      Fields fields =
          map(
              entry.fields(),
              (path, value) ->
                  value.equals(Value.of(""))
                      ? value
                      : change.apply(new Place(entry.id(), path), value));
      if (!fields.equals(entry.fields())) {
        entries = entries == null ? new ArrayList<>(file.entries()) : entries;
        entries.set(i, new SceneFile.Entry(entry.id(), entry.parent(), fields, entry.line()));
      }
    }
    return entries == null ? file : new SceneFile(file.name(), file.header(), entries);
  }

  /** The file with the geometry that it names in place of the paths. Null leaves a path. */
  public static SceneFile embed(SceneFile file, Function<String, @Nullable Sculpt> files) {
    return map(
        file,
        (place, value) -> {
          Sculpt read = value instanceof Value.Text(String path) ? files.apply(path) : null;
          return read != null && place.codec().type().isInstance(read) ? read : value;
        });
  }

  /** As {@link #map(SceneFile, BiFunction)}, for one entry's keys, and for empty paths too. */
  static Fields map(Fields node, BiFunction<List<String>, Value, Value> change) {
    Fields result = mapOwn(node, List.of(), change);
    return !node.has(Keys.OVERRIDES)
        ? result
        : result.with(
            Keys.OVERRIDES,
            node.get(Keys.OVERRIDES) instanceof Fields overrides
                ? overrides.map((target, override) ->
                    override instanceof Fields keys
                        ? mapOwn(keys, List.of(Keys.OVERRIDES, target), change)
                        : override)
                : node.get(Keys.OVERRIDES));
  }

  private static Fields mapOwn(
      Fields node, List<String> prefix, BiFunction<List<String>, Value, Value> change) {
    Fields result = node;
    for (ComponentType<?> type : TYPES) {
      Value value = node.fields(Keys.COMPONENTS).fields(type.name()).get(MapMesh.GEOMETRY);
      if (value != null) {
        List<String> path = Keys.component(type.name(), MapMesh.GEOMETRY);
        result =
            result.withPath(
                path, change.apply(Stream.concat(prefix.stream(), path.stream()).toList(), value));
      }
    }
    return result;
  }

  /** Whether an entry says something that a reader of format 1 would misread. */
  static boolean needsFormat2(Fields node) {
    Fields components = node.fields(Keys.COMPONENTS);
    Fields mesh = components.fields(MapMesh.TYPE.name());
    Value terrain = components.fields(Terrain.TYPE.name()).get(MapMesh.GEOMETRY);
    Fields overrides = node.fields(Keys.OVERRIDES);
    for (int i = 0; i < overrides.size(); i++) {
      if (overrides.value(i) instanceof Fields override && needsFormat2(override)) {
        return true;
      }
    }
    return mesh.get(MapMesh.GEOMETRY) instanceof Embedded
        || (!mesh.isEmpty() && MapMesh.SHAPE_FIELDS.stream().anyMatch(mesh::has))
        || terrain instanceof Embedded
        || (terrain instanceof Value.Text(String path) && path.endsWith(Heightfield.SUFFIX));
  }
}
