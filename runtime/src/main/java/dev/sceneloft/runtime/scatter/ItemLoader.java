package dev.sceneloft.runtime.scatter;

import dev.sceneloft.runtime.asset.AssetLoader;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.prefab.SceneLoader;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Tree;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Expands the prefab or the model that a scatter names. It is asked for by a path of its own, so
 * that it takes no file from the loader that otherwise reads it.
 */
final class ItemLoader implements AssetLoader.WithDependencies<ItemLoader.Expanded> {
  private static final String MARK = "#scatter";

  /** The tree is null if the file cannot be used. */
  record Expanded(@Nullable Tree tree, List<String> files, List<String> problems) {}

  static String pathFor(String asset) {
    return asset + MARK;
  }

  @Override
  public Class<Expanded> type() {
    return Expanded.class;
  }

  @Override
  public boolean accepts(String path) {
    return path.endsWith(MARK);
  }

  /** A failure is a result too, so that it is read again when its file changes. */
  @Override
  public Expanded load(Project project, String path) {
    String asset = path.substring(0, path.length() - MARK.length());
    try {
      Tree tree = new SceneLoader(project, _ -> {}).template(asset).tree();
      Stream<String> nested =
          tree.subtree(tree.root())
              .boxed()
              .flatMap(slot -> Stream.ofNullable(tree.data(slot).instance()))
              .flatMap(instance -> instance.prefabs().stream());
      return new Expanded(
          tree, Stream.concat(Stream.of(asset), nested).distinct().toList(), List.of());
    } catch (BadInput fault) {
      return new Expanded(null, List.of(asset), List.of(fault.report().text()));
    }
  }

  @Override
  public List<String> dependencies(Expanded asset) {
    return asset.files();
  }

  @Override
  public List<String> warnings(Expanded asset) {
    return asset.problems();
  }
}
