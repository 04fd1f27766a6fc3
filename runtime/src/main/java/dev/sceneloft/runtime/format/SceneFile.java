package dev.sceneloft.runtime.format;

import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.value.Fields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scene or prefab as its file states it, with instances not expanded.
 *
 * @param name what messages call the file
 * @param header the keys beside {@code format} and {@code nodes}
 * @param entries the root first; siblings in order
 */
public record SceneFile(String name, Fields header, List<Entry> entries) {
  /** The format version that this Sceneloft reads and writes. */
  public static final int FORMAT = 1;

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

  /** A path means the same with {@code assets://} before it. */
  public static String withoutScheme(String path) {
    return path.startsWith(SCHEME) ? path.substring(SCHEME.length()) : path;
  }

  public BadInput fault(Entry entry, String cause) {
    return new BadInput(name, entry.line(), cause);
  }
}
