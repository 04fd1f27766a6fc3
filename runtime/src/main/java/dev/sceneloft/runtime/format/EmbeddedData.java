package dev.sceneloft.runtime.format;

import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.schema.Codec;
import dev.sceneloft.runtime.schema.DataField;
import dev.sceneloft.runtime.value.Embedded;
import dev.sceneloft.runtime.value.Fields;
import dev.sceneloft.runtime.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the bulk data, such as meshes and terrains, in a file's entries and their overrides. */
public final class EmbeddedData {
  private static final Value NONE = Value.of("");

  private final List<DataField> fields;

  public EmbeddedData(Registry registry) {
    fields = registry.dataFields();
  }

  /** Where a file holds data: an entry's id, the keys that lead to it from there, and its field. */
  public record Place(String id, List<String> path, DataField field) {
    /** The id path of the node that has the data, which may be inside the entry's instance. */
    public String node() {
      return path.getFirst().equals(Keys.OVERRIDES) ? Ids.join(id, path.get(1)) : id;
    }
  }

  /** Each value that is set, as data or as a path, in the file's order. */
  public SequencedMap<Place, Value> in(SceneFile file) {
    SequencedMap<Place, Value> found = new LinkedHashMap<>();
    map(
        file,
        (place, value) -> {
          found.put(place, value);
          return value;
        });
    return found;
  }

  /** The file with each value that is set replaced; the same object if none is. */
  public SceneFile map(SceneFile file, BiFunction<Place, Value, Value> change) {
    BiFunction<Place, Value, Value> whereSet =
        (place, value) -> value.equals(NONE) ? value : change.apply(place, value);
    List<SceneFile.Entry> entries = null;
    for (int i = 0; i < file.entries().size(); i++) {
      SceneFile.Entry entry = file.entries().get(i);
      Fields changed = map(entry.id(), entry.fields(), whereSet);
      if (!changed.equals(entry.fields())) {
        entries = entries == null ? new ArrayList<>(file.entries()) : entries;
        entries.set(i, new SceneFile.Entry(entry.id(), entry.parent(), changed, entry.line()));
      }
    }
    return entries == null ? file : new SceneFile(file.name(), file.header(), entries);
  }

  /** The file with the data that it names in place of the paths. Null leaves a path. */
  public SceneFile embed(SceneFile file, BiFunction<Codec, String, @Nullable Embedded> reader) {
    return map(
        file,
        (place, value) -> {
          Codec codec = place.field().codec();
          Embedded read =
              value instanceof Value.Text(String path) ? reader.apply(codec, path) : null;
          return read != null && codec.type().isInstance(read) ? read : value;
        });
  }

  /** As {@link #map(SceneFile, BiFunction)}, for one entry's keys, and for empty paths too. */
  Fields map(String id, Fields node, BiFunction<Place, Value, Value> change) {
    Fields result = mapOwn(id, node, List.of(), change);
    return node.get(Keys.OVERRIDES) instanceof Fields overrides
        ? result.with(
            Keys.OVERRIDES,
            overrides.map((target, override) ->
                override instanceof Fields keys
                    ? mapOwn(id, keys, List.of(Keys.OVERRIDES, target), change)
                    : override))
        : result;
  }

  private Fields mapOwn(
      String id, Fields node, List<String> prefix, BiFunction<Place, Value, Value> change) {
    Fields components = node.fields(Keys.COMPONENTS);
    Fields result = node;
    for (int i = 0; i < fields.size(); i++) {
      DataField field = fields.get(i);
      Value value = components.fields(field.component()).get(field.field());
      if (value != null) {
        List<String> path = Keys.component(field.component(), field.field());
        Place place = new Place(id, Stream.concat(prefix.stream(), path.stream()).toList(), field);
        result = result.withPath(path, change.apply(place, value));
      }
    }
    return result;
  }

  /** Whether an entry says something that a reader of format 1 would misread. */
  boolean needsFormat2(Fields node) {
    Fields overrides = node.fields(Keys.OVERRIDES);
    for (int i = 0; i < overrides.size(); i++) {
      if (overrides.value(i) instanceof Fields override && needsFormat2(override)) {
        return true;
      }
    }
    Fields components = node.fields(Keys.COMPONENTS);
    for (int i = 0; i < fields.size(); i++) {
      Fields component = components.fields(fields.get(i).component());
      if (!component.isEmpty() && needsFormat2(fields.get(i), component)) {
        return true;
      }
    }
    return false;
  }

  private static boolean needsFormat2(DataField field, Fields component) {
    Value value = component.get(field.field());
    return value instanceof Embedded
        || (value instanceof Value.Text(String path)
            && field.codec() instanceof SideFileCodec codec
            && path.endsWith(codec.sideFileSuffix()))
        || field.codec().format2Fields().stream().anyMatch(component::has);
  }
}
