package dev.sceneloft.runtime.scene;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Marks a node as the root of a prefab instance.
 *
 * @param prefabs the prefab's path, then the paths of those that it is a variant of
 * @param rootIds the ids that this node has in each of those files
 * @param source the prefab as it is when opened on its own; null for a placeholder
 */
public record Instance(List<String> prefabs, List<String> rootIds, @Nullable Tree source) {
  /** The mark of the instances of the prefab at a path. */
  public static Instance of(String path, Tree source) {
    NodeData root = source.data(source.root());
    Instance varied = requireNonNullElse(root.instance(), new Instance(List.of(), List.of(), null));
    return new Instance(
        Stream.concat(Stream.of(path), varied.prefabs.stream()).toList(),
        Stream.concat(Stream.of(root.id()), varied.rootIds.stream()).toList(),
        source);
  }

  /** The prefab's path. */
  public String prefab() {
    return prefabs.getFirst();
  }

  /** The slot in the source of the node with an id path below the instance, or none. */
  public int find(String innerId) {
    if (source == null) {
      return NodeTable.NONE;
    }
    int slot = source.resolve(innerId);
    return slot != NodeTable.NONE
        ? slot
        : source.resolve(Ids.join(source.id(source.root()), innerId));
  }

  /**
   * The id path below the instance of a node of the source. What a variant inherits keeps the ids
   * that it has in the original, so overrides fit both, unless the variant uses one of those
   * itself.
   */
  public String innerId(String id) {
    if (source == null || !Ids.isWithin(id, source.id(source.root()))) {
      return id;
    }
    String inner = Ids.tail(id);
    return source.slotOf(Ids.head(inner)) == NodeTable.NONE ? inner : id;
  }
}
