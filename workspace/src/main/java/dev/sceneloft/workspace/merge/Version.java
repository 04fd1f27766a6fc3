package dev.sceneloft.workspace.merge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.Tree;
import dev.sceneloft.runtime.value.Fields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One of the three files, by id. */
final class Version {
  final SceneFile file;
  private final Map<String, SceneFile.Entry> entries;
  private final Map<String, List<String>> children = new HashMap<>();

  /** For each entry, the nodes inside it that other entries hang from. */
  private final Map<String, Set<String>> innerParents = new HashMap<>();

  private final Map<String, Optional<Tree>> instances = new HashMap<>();
  private final PrefabSource prefabs;

  Version(SceneFile file, PrefabSource prefabs) {
    this.file = file;
    this.prefabs = prefabs;
    entries = HashMap.newHashMap(file.entries().size());
    for (SceneFile.Entry entry : file.entries()) {
      entries.put(entry.id(), entry);
      if (!entry.id().equals(file.rootId())) {
        children
            .computeIfAbsent(
                requireNonNullElse(entry.parent(), file.rootId()), _ -> new ArrayList<>())
            .add(entry.id());
      }
      if (entry.parent() != null && Ids.isPath(entry.parent())) {
        innerParents
            .computeIfAbsent(Ids.head(entry.parent()), _ -> new TreeSet<>())
            .add(entry.parent());
      }
    }
  }

  Version with(List<SceneFile.Entry> others) {
    return new Version(new SceneFile(file.name(), file.header(), others), prefabs);
  }

  SceneFile.Entry entry(String id) {
    return requireNonNull(entries.get(id));
  }

  Fields overrides(String id) {
    return entry(id).fields().fields(Keys.OVERRIDES);
  }

  /** The nodes of an instance, under their id paths; null if they cannot be known. */
  @Nullable Tree instance(String id) {
    return instances
        .computeIfAbsent(
            id,
            _ ->
                Optional.of(entry(id))
                    .filter(entry -> entry.prefab() != null)
                    .map(entry ->
                        prefabs.expand(
                            new SceneFile(
                                "",
                                Fields.EMPTY,
                                List.of(new SceneFile.Entry(id, null, entry.fields(), 0))))))
        .orElse(null);
  }

  /** The entries that hang from an entry, or from a node inside it. */
  Stream<String> below(String id) {
    return Stream.concat(Stream.of(id), innerParents.getOrDefault(id, Set.of()).stream())
        .flatMap(parent -> children(parent).stream());
  }

  boolean has(String id) {
    return entries.containsKey(id);
  }

  @Nullable Fields fields(String id) {
    SceneFile.Entry entry = entries.get(id);
    return entry == null ? null : entry.fields();
  }

  /** The id path of a node's parent; null for the root, and for a node that is not here. */
  @Nullable String parent(String id) {
    SceneFile.Entry entry = entries.get(id);
    return entry == null || id.equals(file.rootId())
        ? null
        : requireNonNullElse(entry.parent(), file.rootId());
  }

  List<String> children(String parent) {
    return children.getOrDefault(parent, List.of());
  }

  String name(String path) {
    Fields fields = fields(Ids.head(path));
    return Ids.join(
        requireNonNullElse(fields == null ? null : fields.text(Keys.NAME), Ids.head(path)),
        Ids.tail(path));
  }
}
