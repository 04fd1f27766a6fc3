package dev.sceneloft.workspace.rewrite;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.asset.Project;
import dev.sceneloft.runtime.model.Model;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Ids;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The textures and other files that models name. Those names cannot be rewritten. */
public final class ModelFiles {
  private ModelFiles() {}

  /** Each model with each other file that it needs and has. */
  static Stream<Map.Entry<String, String>> in(Project project) {
    List<String> files = project.files("");
    Set<String> there = Set.copyOf(files);
    AssetCache assetCache = AssetCache.of(project, _ -> {});
    return files.stream()
        .filter(Model::isNamedBy)
        .flatMap(path ->
            Optional.ofNullable(assetCache.get(Model.class, path)).stream()
                .flatMap(model -> model.files().stream())
                .filter(file -> !file.equals(path) && there.contains(file))
                .map(file -> Map.entry(path, file)));
  }

  /** Refuses a move that would part a model from one of its files. */
  public static PathMove checked(Project project, PathMove move) {
    in(project)
        .forEach(need -> {
          if (!way(need.getKey(), need.getValue())
              .equals(way(move.follow(need.getKey()), move.follow(need.getValue())))) {
            throw new BadInput(
                "nothing was moved: "
                    + need.getKey()
                    + " would no longer find "
                    + need.getValue()
                    + "; move a folder that holds both");
          }
        });
    return move;
  }

  private static Path way(String model, String file) {
    return Path.of(Ids.owner(model)).relativize(Path.of(file));
  }
}
