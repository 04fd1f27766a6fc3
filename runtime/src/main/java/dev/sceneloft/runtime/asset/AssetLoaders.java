package dev.sceneloft.runtime.asset;

import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.plugin.Registry;
import dev.sceneloft.runtime.problem.BadInput;
import dev.sceneloft.runtime.scene.Keys;
import dev.sceneloft.runtime.schema.Codec;
import dev.sceneloft.runtime.value.Embedded;
import java.util.ArrayList;
import java.util.List;

/** Lists a project's loaders: the core's, its plugins', and one for each codec of bulk data. */
final class AssetLoaders {
  private AssetLoaders() {}

  /** A type of file comes before those that may name it. */
  static List<AssetLoader<?>> of(Project project) {
    Registry registry = project.registry();
    List<AssetLoader<?>> loaders = new ArrayList<>();
    loaders.add(new ModelLoader(project));
    loaders.add(AssetLoader.of(Bitmap.class, Bitmap.SUFFIXES, Bitmap::decode));
    registry.plugins(AssetPlugin.class).forEach(plugin -> loaders.addAll(plugin.assetLoaders()));
    registry.dataFields().forEach(field -> loaders.add(of(field.codec())));
    loaders.add(
        new SimpleLoader<>(
            Material.class, path -> path.endsWith(Material.SUFFIX), AssetLoaders::material));
    return List.copyOf(loaders);
  }

  private static AssetLoader<Embedded> of(Codec codec) {
    List<String> suffixes = codec.suffixList();
    return new SimpleLoader<>(
        Embedded.class,
        path -> suffixes.stream().anyMatch(path::endsWith),
        (project, path) -> codec.read(project.readBytes(path), path));
  }

  private static Material material(Project project, String path) {
    Material material =
        Material.TYPE.in(
            project.readScene(path).entries().getFirst().fields().fields(Keys.COMPONENTS));
    if (material == null) {
      throw new BadInput(path, 0, "its first node has no Material component");
    }
    return material;
  }
}
