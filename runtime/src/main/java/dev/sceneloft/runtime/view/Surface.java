package dev.sceneloft.runtime.view;

import dev.sceneloft.runtime.asset.AssetCache;
import dev.sceneloft.runtime.decode.Bitmap;
import dev.sceneloft.runtime.graphics.Material;
import dev.sceneloft.runtime.value.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A material with its images. Any that it does not name is null.
 *
 * @param vertexColors whether vertex colors count, as they do for a model's own materials alone
 * @param worldAligned whether its images lie along the world's axes, a metre across
 * @param layers none, or four colors that the vertex colors blend between; the four maps are then
 *     their images
 */
public record Surface(
    Material material,
    @Nullable Bitmap colorMap,
    @Nullable Bitmap roughnessMap,
    @Nullable Bitmap normalMap,
    @Nullable Bitmap emissiveMap,
    boolean vertexColors,
    boolean worldAligned,
    List<Vec3> layers) {
  /** What stands in for a model or a material that cannot be used. */
  static final Surface MISSING =
      new Surface(new Material(), Bitmap.MISSING, null, null, null, false, false, List.of());

  public Surface alignedToWorld() {
    return new Surface(
        material, colorMap, roughnessMap, normalMap, emissiveMap, vertexColors, true, layers);
  }

  /** Only a missing color map gets the placeholder, which would not be recognized in the others. */
  static Surface of(Material material, boolean vertexColors, AssetCache assetCache) {
    Function<String, @Nullable Bitmap> map =
        path ->
            Optional.ofNullable(assetCache.image(path))
                .filter(image -> !image.equals(Bitmap.MISSING))
                .orElse(null);
    return new Surface(
        material,
        assetCache.image(material.colorMap()),
        map.apply(material.roughnessMap()),
        map.apply(material.normalMap()),
        map.apply(material.emissiveMap()),
        vertexColors,
        false,
        List.of());
  }

  public boolean blends() {
    return material.alphaMode() == Material.AlphaMode.BLEND;
  }
}
