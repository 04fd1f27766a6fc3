package dev.sceneloft.runtime.format;

import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.scene.References;
import dev.sceneloft.runtime.system.FolderPaths;
import dev.sceneloft.runtime.value.Fields;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A scene or prefab as its file states it, with instances not expanded.
 *
 * @param name what messages call the file
 * @param header the keys beside {@code format} and {@code nodes}
 * @param entries the root first; siblings in order
 */
public record SceneFile(String name, Fields header, List<Entry> entries) {
  /** The newest format. A file is written in the oldest one that can say all that it holds. */
  public static final int FORMAT = 2;

  public static final String SCENE_SUFFIX = ".scene.json";
  public static final String PREFAB_SUFFIX = ".prefab.json";

  private static final String SCHEME = "assets://";

  /**
   * One item of the {@code nodes} list.
   *
   * @param parent an id path, or null for the root and for its children
   * @param fields every key but {@code id} and {@code parent}
   * @param line where the entry starts, or 0
   */
  public record Entry(String id, @Nullable String parent, Fields fields, int line) {
    public @Nullable String prefab() {
      return fields.text(Keys.PREFAB);
    }
  }

  /** A path means the same with {@code assets://} before it, and with its accents decomposed. */
  public static String withoutScheme(String path) {
    return FolderPaths.composed(path.startsWith(SCHEME) ? path.substring(SCHEME.length()) : path);
  }

  /** Whether two versions of an entry differ in their prefab. One that was moved is the same. */
  public static boolean differInPrefab(Fields a, Fields b) {
    String first = a.text(Keys.PREFAB);
    String second = b.text(Keys.PREFAB);
    if (first == null || second == null) {
      return !Objects.equals(first, second);
    }
    return !withoutScheme(first).equals(withoutScheme(second))
        && !(a.has(Keys.PREFAB_UID)
            && Objects.equals(a.get(Keys.PREFAB_UID), b.get(Keys.PREFAB_UID)));
  }

  /** Whether a path is that of a file in this format: a scene, a prefab or a material. */
  public static boolean isNamedBy(String path) {
    return path.endsWith(SCENE_SUFFIX)
        || path.endsWith(PREFAB_SUFFIX)
        || path.endsWith(Material.SUFFIX);
  }

  public String rootId() {
    return entries.getFirst().id();
  }

  /** What two versions of this file start from if they have no common one: nothing but the root. */
  public SceneFile bare() {
    return new SceneFile(name, Fields.EMPTY, List.of(new Entry(rootId(), null, Fields.EMPTY, 0)));
  }

  /** This file with its entries in the order they are saved in. It must be one tree. */
  public SceneFile sorted() {
    return EntryOrder.sort(this);
  }

  /**
   * This file with another id for its root, so that it can be compared with one that has that id.
   */
  public SceneFile rootedAs(String id) {
    String root = rootId();
    UnaryOperator<String> swap =
        path ->
            Ids.head(path).equals(root)
                ? Ids.join(id, Ids.tail(path))
                : Ids.head(path).equals(id) ? Ids.join(root, Ids.tail(path)) : path;
    return id.equals(root)
        ? this
        : new SceneFile(
            name,
            header,
            entries.stream()
                .map(entry ->
                    new Entry(
                        swap.apply(entry.id()),
                        entry.parent() == null ? null : swap.apply(entry.parent()),
                        References.map(
                            entry.fields(),
                            ref -> ref.node() == null ? ref : ref.withNode(swap.apply(ref.node()))),
                        entry.line()))
                .toList());
  }

  public BadInput fault(Entry entry, String cause) {
    return new BadInput(name, entry.line(), cause);
  }
}
