package dev.sceneloft.runtime.asset;

import dev.sceneloft.runtime.schema.Kind;
import java.util.List;
import java.util.function.BiFunction;

/**
 * Reads one type of file. The {@link AssetStore} caches the result and drops it when the file
 * changes; {@code check} reports the loader's errors, and an export ships its files.
 *
 * @param <T> what a file becomes. It is shared between threads, so it must be immutable.
 */
public interface AssetLoader<T> {
  Class<T> type();

  boolean accepts(String path);

  /** Runs on any thread. It throws {@code BadInput} for a file that cannot be used. */
  T load(Project project, String path);

  /** What was wrong with the file without making it useless. */
  default List<String> warnings(T asset) {
    return List.of();
  }

  /** A loader whose files name others, as a glTF file names its buffers. */
  interface WithDependencies<T> extends AssetLoader<T> {
    /** Their project paths. A change to one reloads the asset, and an export ships them. */
    List<String> dependencies(T asset);
  }

  /**
   * A loader that needs only the file's bytes and its path.
   *
   * @param suffixes in lower case and separated by spaces, as in {@code @AssetPath}
   */
  static <T> AssetLoader<T> of(
      Class<T> type, String suffixes, BiFunction<byte[], String, T> decoder) {
    return new SimpleLoader<>(
        type,
        path -> Kind.Asset.hasSuffix(path, suffixes),
        (project, path) -> decoder.apply(project.readBytes(path), path));
  }
}
