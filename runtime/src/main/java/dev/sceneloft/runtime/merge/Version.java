package dev.sceneloft.runtime.merge;

import static java.util.Objects.requireNonNullElse;

import dev.sceneloft.runtime.format.SceneFile;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Fields;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One of the three files, by id. */
final class Version {
  final SceneFile file;
  private final Map<String, SceneFile.Entry> entries;
  private final Map<String, List<String>> children = new HashMap<>();

  Version(SceneFile file) {
    this.file = file;
    entries = HashMap.newHashMap(file.entries().size());
    for (SceneFile.Entry entry : file.entries()) {
      entries.put(entry.id(), entry);
      if (!entry.id().equals(file.rootId())) {
        children
            .computeIfAbsent(
                requireNonNullElse(entry.parent(), file.rootId()), _ -> new ArrayList<>())
            .add(entry.id());
      }
    }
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
