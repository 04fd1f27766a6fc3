package dev.sceneloft.runtime.scene;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Marks a node as the root of a prefab instance.
 *
 * @param prefabs the prefab's path, then the paths of those that it is a variant of
 * @param rootIds the ids that this node has in each of those files
 * @param problem why the prefab could not be expanded, for a placeholder
 */
public record Instance(List<String> prefabs, List<String> rootIds, @Nullable String problem) {

  /** The prefab's path. */
  public String prefab() {
    return prefabs.getFirst();
  }

  /** This as the root of an instance of the variant at a path, where it has the given id. */
  public Instance variedAs(String path, String rootId) {
    return new Instance(
        Stream.concat(Stream.of(path), prefabs.stream()).toList(),
        Stream.concat(Stream.of(rootId), rootIds.stream()).toList(),
        problem);
  }
}
